#include "formats/inspect/rule_suggestions.h"

#include "formats/import/levels/plain_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace mapkiln {

namespace {

using UsualNames = std::initializer_list<std::string_view>;

bool isCalled(const std::string& name, UsualNames names) {
    return std::ranges::count(names, lettersOf(name)) > 0;
}

/// ", KEY=@field" for the first of these fields that the type has, or else nothing.
std::string keyFrom(const Inspection::ObjectType& type, std::string_view key, UsualNames fields) {
    for (const std::string_view wanted : fields) {
        for (const std::string& field : type.properties) {
            if (lettersOf(field) == wanted) {
                return fmt::format(", {}=@{}", key, field);
            }
        }
    }
    return "";
}

bool isCalledSwitch(const std::string& type) {
    return mentionsAny(type, {"switch", "lever", "button", "plate", "crystal"});
}

bool isCalledGate(const std::string& type) {
    return !isCalledSwitch(type) &&
           mentionsAny(type, {"gate", "door", "barrier", "bridge", "portcullis", "block", "wall"});
}

/// ", KEY=@field" for a field by which these objects refer to some type so called, or else nothing.
std::string keyReferringTo(const Inspection::ObjectType& type, std::string_view key,
                           bool (*isWanted)(const std::string&)) {
    const auto found =
        std::ranges::find_if(type.fieldReferringTo, [&](const auto& entry) { return isWanted(entry.first); });
    return found != type.fieldReferringTo.end() ? fmt::format(", {}=@{}", key, found->second) : "";
}

std::string meaningOfGate(const Inspection::ObjectType& type, const Inspection& inspection) {
    if (!isCalledGate(type.name)) {
        return "";
    }
    const std::string switches = keyReferringTo(type, kSwitchesKey, isCalledSwitch);
    if (!switches.empty() ||
        std::ranges::any_of(inspection.objectTypes, [&](const Inspection::ObjectType& other) {
            return isCalledSwitch(other.name) && other.fieldReferringTo.contains(type.name);
        })) {
        return "gate" + switches + ", when=any-switch";
    }
    const std::string when =
        keyFrom(type, "when", {"when", "openwhen", "condition", "flag", "switch", "channel", "signal"});
    return when.empty() ? "" : "gate" + when;
}

/// A switch that names no flag and is joined to no gate may as well work a lamp.
std::string meaningOfSwitch(const Inspection::ObjectType& type, const Inspection& inspection) {
    const std::string keys = keyFrom(type, "flag", {"flag", "sets", "toggles", "channel", "signal"}) +
                             keyReferringTo(type, kDoorsKey, isCalledGate);
    if (keys.empty() &&
        std::ranges::none_of(inspection.objectTypes, [&](const Inspection::ObjectType& other) {
            return isCalledGate(other.name) && other.fieldReferringTo.contains(type.name);
        })) {
        return "";
    }
    const std::string does = keyFrom(type, "does", {"does"});
    return "switch" + keys + (does.empty() ? ", does=?" : does);
}

/// What follows "is", or nothing.
std::string meaningOfObjects(const Inspection::ObjectType& type, const Inspection& inspection) {
    if (type.name.starts_with("mapkiln.")) {
        return "";
    }
    if (mentionsWarp(type.name)) {
        const std::string x = keyFrom(type, "x", {"destx", "destinationx", "targetx", "tox"});
        const std::string y = keyFrom(type, "y", {"desty", "destinationy", "targety", "toy"});
        if (!x.empty() && !y.empty()) {
            return "warp" + keyFrom(type, "map", {"destmap", "targetmap", "tomap", "map", "level"}) + x + y;
        }
        if (const std::string to = keyFrom(type, "to", {"destination", "dest", "target", "to"});
            !to.empty()) {
            return "warp" + to;
        }
    }
    if (const std::string needs = keyFrom(type, "needs", {"lockedwith", "needs", "requires", "key", "keyid"});
        !needs.empty() && mentionsAny(type.name, {"door", "gate", "lock"})) {
        const std::string spends = keyFrom(type, "spends", {"spends", "consumes", "consumeskey"});
        return "lock" + needs + (spends.empty() ? ", spends=?" : spends);
    }
    if (std::string gate = meaningOfGate(type, inspection); !gate.empty()) {
        return gate;
    }
    if (isCalledSwitch(type.name)) {
        return meaningOfSwitch(type, inspection);
    }
    if (isCalled(type.name, {"item", "pickup", "collectible", "key", "smallkey", "bosskey"})) {
        const std::string item = keyFrom(type, "item", {"item", "type", "kind"});
        return "item" + (item.empty() ? ", item=" + type.name : item);
    }
    if (isCalled(type.name, {"goal", "exit", "finish"})) {
        return "goal";
    }
    return isCalled(type.name, {"chest", "treasure", "shop", "npc"}) ? "marker" : "";
}

std::string meaningOfTiles(const std::string& name) {
    if (!mentionsAny(name, {"ledge"})) {
        return isCalled(name, {"water", "deepwater", "sea"}) ? "lock, needs=raft, spends=?" : "";
    }
    return fmt::format("ledge, toward={}", toString(sideMentionedIn(name).value_or(Compass::South)));
}

/// How many objects of the type the surveyed rules make warps of.
int warpsAmong(const Inspection::ObjectType& type, const Inspection& inspection) {
    int count = 0;
    for (const Inspection::WarpRule& warps : inspection.warpRules) {
        count += warps.types.contains(type.name) ? warps.types.at(type.name) : 0;
    }
    return count;
}

/// The fields that the suggested rules for warps, locks, items and the like do not use.
std::set<std::string> fieldsLeftUnused(const Inspection& inspection) {
    std::set<std::string> fields;
    for (const Inspection::ObjectType& type : inspection.objectTypes) {
        const std::string meaning =
            warpsAmong(type, inspection) > 0 ? "" : meaningOfObjects(type, inspection);
        for (const std::string& field : type.properties) {
            if (!meaning.empty() && meaning != "marker" &&
                (meaning + ',').find("=@" + field + ',') == std::string::npos) {
                fields.insert(field);
            }
        }
        for (const Inspection::WarpRule& warps : inspection.warpRules) {
            if (warps.types.contains(type.name)) {
                std::ranges::remove_copy_if(
                    type.properties, std::inserter(fields, fields.end()),
                    std::bind_front(&ImportRule::accountsFor, ImportRule::parse(warps.rule)));
            }
        }
    }
    return fields;
}

} // namespace

std::vector<std::string> suggestRules(const Inspection& inspection) {
    std::vector<std::string> rules;
    const auto suggest = [&](const std::string& selector, const std::string& meaning) {
        const std::string rule = fmt::format("{} is {}", selector, meaning);
        if (!meaning.empty() && std::ranges::count(rules, rule) == 0) {
            rules.push_back(rule);
        }
    };
    for (const Inspection::ObjectType& type : inspection.objectTypes) {
        const std::string meaning = meaningOfObjects(type, inspection);
        const int warps = warpsAmong(type, inspection);
        for (const Inspection::WarpRule& surveyed : inspection.warpRules) {
            if (!surveyed.isGiven && surveyed.types.contains(type.name) &&
                std::ranges::count(rules, surveyed.rule) == 0) {
                rules.push_back(surveyed.rule);
            }
        }
        if (warps == 0 || (warps < type.count && !meaning.starts_with("warp"))) {
            suggest(quotedForRule(type.name), meaning);
        }
        // A door that needs no key may be worked by a switch.
        if (meaning.starts_with("lock")) {
            suggest(quotedForRule(type.name), meaningOfGate(type, inspection));
        }
    }
    for (const Inspection::Layer& layer : inspection.layers) {
        for (const Inspection::Value& value : layer.values) {
            for (const std::string& name : value.meaning.names) {
                suggest("tiles " + name, meaningOfTiles(name));
            }
        }
    }
    return rules;
}

std::vector<std::string> suggestIgnoreRules(const Inspection& inspection) {
    // A whole game has too many types and fields to list.
    const std::size_t most = inspection.source.empty() ? SIZE_MAX : 8;
    std::vector<std::string> rules;
    for (const Inspection::ObjectType& type : inspection.objectTypes) {
        const bool isWall = !inspection.source.empty() && isCalledWall(type.name);
        if (!type.name.starts_with("mapkiln.") && meaningOfObjects(type, inspection).empty() && !isWall &&
            warpsAmong(type, inspection) < type.count &&
            startRankOf(type.name, "").value_or(kRankOfSpawn) == kRankOfSpawn) {
            rules.push_back(
                fmt::format("{} is ignored", type.name.empty() ? kUnnamedObjects : quotedForRule(type.name)));
        }
    }
    if (rules.size() > most) {
        rules = {"* is ignored"};
    }
    const std::set<std::string> fields = fieldsLeftUnused(inspection);
    for (const std::string& field : fields.size() > most ? std::set<std::string>{"*"} : fields) {
        rules.push_back(fmt::format("field {} is ignored", field));
    }
    return rules;
}

} // namespace mapkiln
