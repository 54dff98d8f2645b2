#include "formats/inspect/rule_suggestions.h"

#include "formats/import/levels/plain_names.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

using UsualNames = std::initializer_list<std::string_view>;

bool isCalled(const std::string& name, UsualNames names) {
    return std::ranges::count(names, lettersOf(name)) > 0;
}

bool mentionsAny(const std::string& name, UsualNames words) {
    return std::ranges::any_of(words, [letters = lettersOf(name)](std::string_view word) {
        return letters.find(word) != std::string::npos;
    });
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

/// What follows "is", or nothing.
std::string meaningOfObjects(const Inspection::ObjectType& type) {
    if (mentionsAny(type.name, {"warp", "teleport", "portal", "stairs", "door", "exit"})) {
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
    const Compass toward = mentionsAny(name, {"north", "up"})     ? Compass::North
                           : mentionsAny(name, {"east", "right"}) ? Compass::East
                           : mentionsAny(name, {"west", "left"})  ? Compass::West
                                                                  : Compass::South;
    return fmt::format("ledge, toward={}", toString(toward));
}

/// The fields that the suggested rules for locks, items and the like do not use.
std::set<std::string> fieldsLeftUnused(const Inspection& inspection) {
    std::set<std::string> fields;
    for (const Inspection::ObjectType& type : inspection.objectTypes) {
        const std::string meaning = type.name.starts_with("mapkiln.") ? "" : meaningOfObjects(type);
        for (const std::string& field : type.properties) {
            if (!meaning.empty() && meaning != "marker" &&
                (meaning + ',').find("=@" + field + ',') == std::string::npos) {
                fields.insert(field);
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
        suggest(type.name, type.name.starts_with("mapkiln.") ? "" : meaningOfObjects(type));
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
    std::vector<std::string> rules;
    for (const Inspection::ObjectType& type : inspection.objectTypes) {
        if (!type.name.starts_with("mapkiln.") && meaningOfObjects(type).empty() &&
            startRankOf(type.name, "").value_or(kRankOfSpawn) == kRankOfSpawn) {
            rules.push_back(fmt::format("{} is ignored", type.name.empty() ? kUnnamedObjects : type.name));
        }
    }
    for (const std::string& field : fieldsLeftUnused(inspection)) {
        rules.push_back(fmt::format("field {} is ignored", field));
    }
    return rules;
}

} // namespace mapkiln
