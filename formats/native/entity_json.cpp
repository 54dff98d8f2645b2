#include "formats/native/entity_json.h"

#include "bake/base/wording.h"
#include "bake/map/entity_clashes.h"
#include "formats/native/placement_json.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

[[noreturn]] void refuseEmpty(const JsonValue& value) {
    value.fail(fmt::format("an entity's {} cannot be empty", jsonQuoted(value.key())));
}

/// The last entry that has one of the ids, or else the list itself.
JsonValue entryWithId(const JsonValue& list, const std::set<EntityId>& ids) {
    const std::vector<JsonValue> entries = list.items();
    const auto last = std::find_if(entries.rbegin(), entries.rend(), [&](const JsonValue& entry) {
        return ids.contains(entry["id"].string());
    });
    return last != entries.rend() ? *last : list;
}

} // namespace

PositionReader<Cell> gridCellReader(const Geometry& geometry) {
    const auto one = [geometry](const JsonValue& value) { return readCell(value, geometry); };
    const auto all = [one](const JsonValue& list) {
        std::vector<Cell> cells;
        std::ranges::transform(list.items(), std::back_inserter(cells), one);
        return cells;
    };
    return {all, one};
}

PositionWriter<Cell> gridCellWriter() {
    return {jsonCells, writeCell};
}

EntityId readEntityId(const JsonValue& entry, std::set<EntityId>& seen) {
    const JsonValue value = entry["id"];
    if (value.string().empty()) {
        refuseEmpty(value);
    }
    if (!seen.insert(value.string()).second) {
        value.fail(fmt::format("two entities have the id {}", jsonQuoted(value.string())));
    }
    return value.string();
}

EntityType readEntityType(const JsonValue& entry) {
    const JsonValue value = entry["type"];
    const EntityTypeInfo* info = findNamed(kNamedTypes, value.string());
    if (info == nullptr) {
        value.fail(fmt::format("unknown type {}; the types are {}", value.dump(), namesOf(kNamedTypes)));
    }
    return info->type;
}

std::string readFieldText(const JsonValue& value, const EntityField& field, EntityType type) {
    if (field.kind == FieldKind::Boolean) {
        return value.boolean() ? "true" : "false";
    }
    if (isValidText(field, value.string())) {
        return value.string();
    }
    if (field.kind == FieldKind::Condition) {
        value.fail(fmt::format("in the condition {}, {}", value.dump(), *whyNoCondition(value.string())));
    }
    if (field.choices.empty()) {
        refuseEmpty(value);
    }
    value.fail(fmt::format("a {} {} {}", toString(type), field.verb, choicesText(field)));
}

std::string writeFieldText(const std::string& text, const EntityField& field) {
    return field.kind == FieldKind::Boolean ? text : jsonQuoted(text);
}

std::vector<ForeignKey> readEntityForeignKeys(const JsonValue& entry, EntityType type, int version) {
    std::vector<ForeignKey> keys;
    for (const JsonValue& member : entry.members()) {
        if (const std::string key(member.key());
            key != "id" && key != "type" && key != "cells" &&
            std::ranges::none_of(infoOf(type).fields, [&](const EntityField* field) {
                return field->key == key && (!field->mayBeOmitted || version >= kVersionOfOmittedFields);
            })) {
            keys.emplace_back(key, member.dump());
        }
    }
    return keys;
}

void addEntityForeignKeys(std::span<const ForeignKey> keys, EntityType type,
                          std::vector<JsonMember>& members) {
    // After a change of type, a user's key may have the name of one of ours.
    for (auto [key, value] : keys) {
        while (std::ranges::count(members, key, &JsonMember::first) > 0 ||
               std::ranges::count(infoOf(type).fields, std::string_view(key), &EntityField::key) > 0) {
            key.insert(0, "own:");
        }
        members.emplace_back(key, value);
    }
}

void requireValidEntities(const Map& map, const JsonValue& list) {
    for (const auto& [id, entity] : named(map.entities)) {
        if (!allows(map.profile, entity.type)) {
            entryWithId(list, {id})
                .fail(fmt::format("a {} map has no entities of the type {}; they need the rooms profile",
                                  map.profile.name, jsonQuoted(entity.info().name)));
        }
    }
    if (const std::optional<Clash> clash = findClash(map.entities)) {
        entryWithId(list, {clash->first, clash->second})
            .fail(describe(*clash, map.entities, map.nameOf(clash->cell)));
    }
}

} // namespace mapkiln
