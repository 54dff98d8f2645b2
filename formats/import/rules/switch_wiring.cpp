#include "formats/import/rules/switch_wiring.h"

#include "bake/base/wording.h"
#include "bake/map/condition.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

constexpr std::string_view kAnySwitch = "any-switch";
constexpr std::string_view kAllSwitches = "all-switches";

bool usesWord(const Entity& gate, std::string_view word) {
    return std::ranges::count(Condition::parse(gate.when()).names, word) > 0;
}

void leaveWiringUnread(const EntityId& id, const std::string& why, Map& map) {
    const Entity& entity = map.entities.at(id);
    map.settings.unread.push_back(
        {fmt::format("{} {}", capitalised(titleOf(id, entity.type)), why), entity.cells});
}

std::string withWordReplaced(std::string text, std::string_view word, const std::string& replacement) {
    for (std::size_t at = text.find(word); at != std::string::npos;
         at = text.find(word, at + replacement.size())) {
        text.replace(at, word.size(), replacement);
    }
    return text;
}

} // namespace

void SwitchWiring::add(const EntityId& id, const PlacedObject& object, const RuleMatch& match) {
    Part& part = parts_[id] = {object.part, {}, match.values.contains(std::string(kFlagField.key))};
    for (const std::string_view key : {kDoorsKey, kSwitchesKey}) {
        if (const auto given = match.values.find(std::string(key)); given != match.values.end()) {
            part.references = membersOfField(given->second);
        }
    }
    // Tiled writes a reference to nothing as 0.
    std::erase_if(part.references,
                  [](const std::string& reference) { return reference.empty() || reference == "0"; });
    for (const std::string& name : std::set{object.id, object.name}) {
        byReference_.emplace(name, id);
    }
}

/// Looks in the object's own level first, and for a number only there, as Tiled numbers each map's objects.
std::vector<EntityId> SwitchWiring::partsNamed(const std::string& reference, std::size_t level) const {
    std::vector<EntityId> here;
    std::vector<EntityId> elsewhere;
    for (auto [entry, end] = byReference_.equal_range(reference); entry != end; ++entry) {
        (parts_.at(entry->second).level == level ? here : elsewhere).push_back(entry->second);
    }
    return here.empty() && !numberIn<int>(reference) ? elsewhere : here;
}

void SwitchWiring::followReferences(Map& map) {
    for (auto& [id, part] : parts_) {
        const EntityType wanted =
            map.entities.at(id).type == EntityType::Switch ? EntityType::Gate : EntityType::Switch;
        for (const std::string& reference : part.references) {
            std::vector<EntityId> others = partsNamed(reference, part.level);
            std::erase_if(others,
                          [&](const EntityId& other) { return map.entities.at(other).type != wanted; });
            if (others.empty()) {
                leaveWiringUnread(
                    id,
                    fmt::format("refers to \"{}\", which no rule makes a {}", reference, toString(wanted)),
                    map);
            }
            for (const EntityId& other : others) {
                part.joined.insert(other);
                parts_.at(other).joined.insert(id);
            }
        }
    }
}

/// Switches of the same gates share a flag, so that one can undo what another did. A gate that needs all of
/// its switches tells them apart.
void SwitchWiring::shareFlags(Map& map) const {
    std::map<std::set<EntityId>, std::string> flagOfGates;
    for (const auto& [id, part] : parts_) {
        Entity& entity = map.entities.at(id);
        if (entity.type == EntityType::Switch && !part.hasOwnFlag && !part.joined.empty() &&
            std::ranges::none_of(part.joined, [&](const EntityId& gate) {
                return usesWord(map.entities.at(gate), kAllSwitches);
            })) {
            entity[kFlagField] = flagOfGates.try_emplace(part.joined, entity.flag()).first->second;
        }
    }
}

void SwitchWiring::writeCondition(const EntityId& id, Map& map) const {
    Entity& gate = map.entities.at(id);
    std::set<std::string> flags;
    bool canBeUndone = false;
    for (const EntityId& other : parts_.at(id).joined) {
        flags.insert(conditionWordFor(map.entities.at(other).flag()));
        canBeUndone = canBeUndone || map.entities.at(other).action() != SwitchAction::Set;
    }
    if (flags.empty()) {
        return;
    }
    if (!usesWord(gate, kAnySwitch) && !usesWord(gate, kAllSwitches)) {
        return leaveWiringUnread(
            id,
            fmt::format("has switches, but its condition has neither {} nor {}", kAnySwitch, kAllSwitches),
            map);
    }
    if (usesWord(gate, kAnySwitch) && canBeUndone && flags.size() > 1) {
        leaveWiringUnread(
            id, "has switches with different flags, and is taken to go by whether any flag is on", map);
    }
    std::string text = gate.when();
    for (const auto& [word, joint] : {std::pair(kAnySwitch, " or "), std::pair(kAllSwitches, " and ")}) {
        const std::string joined = fmt::to_string(fmt::join(flags, joint));
        text = withWordReplaced(text, word,
                                flags.size() > 1 && text != word ? fmt::format("({})", joined) : joined);
    }
    if (whyNoCondition(text)) {
        return leaveWiringUnread(id, "has more switches than a condition can name, and is taken to have none",
                                 map);
    }
    gate[kWhenField] = text;
}

void SwitchWiring::applyTo(Map& map) && {
    std::erase_if(parts_, [&](const auto& entry) { return !map.entities.contains(entry.first); });
    std::erase_if(byReference_, [&](const auto& entry) { return !parts_.contains(entry.second); });
    followReferences(map);
    shareFlags(map);
    for (const auto& [id, part] : parts_) {
        if (map.entities.at(id).type == EntityType::Gate) {
            writeCondition(id, map);
        }
    }
}

} // namespace mapkiln
