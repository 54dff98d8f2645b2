#include "formats/native/dungeon_json.h"

#include "bake/base/wording.h"
#include "formats/native/placement_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

std::string readNonEmpty(const JsonValue& value) {
    if (value.string().empty()) {
        value.fail(fmt::format("an entity's {} cannot be empty", jsonQuoted(value.key())));
    }
    return value.string();
}

std::vector<JsonMember> membersOfType(const DungeonEntity& entity, const EntityCellWriter& writer) {
    switch (entity.type) {
    case DungeonType::Item: return {{"item", jsonQuoted(entity.item)}};
    case DungeonType::Lock:
        return {{"needs", jsonQuoted(entity.item)}, {"spends", entity.spends ? "true" : "false"}};
    case DungeonType::Warp: return {{"to", entity.to ? writer.end(*entity.to) : "null"}};
    case DungeonType::Ledge: return {{"toward", jsonQuoted(toString(entity.toward))}};
    case DungeonType::Note: return {{"text", jsonQuoted(entity.text)}};
    case DungeonType::Goal:
    case DungeonType::Marker: break;
    }
    return {};
}

/// Returns false if a warp's end is left out.
bool readFieldsOfType(const JsonValue& entry, const EntityCellReader& reader, DungeonEntity& entity) {
    switch (entity.type) {
    case DungeonType::Item: entity.item = readNonEmpty(entry["item"]); break;
    case DungeonType::Lock:
        entity.item = readNonEmpty(entry["needs"]);
        entity.spends = entry["spends"].boolean();
        break;
    case DungeonType::Warp:
        entity.to = entry["to"].isNull() ? std::nullopt : reader.end(entry["to"]);
        return entity.to || entry["to"].isNull();
    case DungeonType::Ledge:
        if (const std::optional<Compass> toward = compassNamed(entry["toward"].string())) {
            entity.toward = *toward;
            break;
        }
        entry["toward"].fail("a ledge is toward north, east, south or west");
    case DungeonType::Note: entity.text = entry["text"].string(); break;
    case DungeonType::Goal:
    case DungeonType::Marker: break;
    }
    return true;
}

bool isOwnKey(const DungeonEntity& entity, std::string_view key) {
    return key == "id" || key == "type" || key == "cells" ||
           std::ranges::count(membersOfType(entity, gridCellWriter()), key, &JsonMember::first) > 0;
}

} // namespace

EntityCellReader gridCellReader(const Geometry& geometry) {
    const auto one = [geometry](const JsonValue& value) { return readCell(value, geometry); };
    const auto all = [one](const JsonValue& list) {
        std::vector<Cell> cells;
        std::ranges::transform(list.items(), std::back_inserter(cells), one);
        return cells;
    };
    return {all, one};
}

EntityCellWriter gridCellWriter() {
    return {jsonCells, writeCell};
}

Dungeon readDungeon(const JsonValue& list, const EntityCellReader& reader) {
    Dungeon dungeon;
    std::set<DungeonId> ids;
    for (const JsonValue& entry : list.items(kEntityLimit)) {
        const DungeonId id = readNonEmpty(entry["id"]);
        if (!ids.insert(id).second) {
            entry["id"].fail(fmt::format("two entities have the id {}", jsonQuoted(id)));
        }
        const DungeonTypeInfo* type = findNamed(kDungeonTypes, entry["type"].string());
        if (type == nullptr) {
            entry["type"].fail(fmt::format("unknown type {}; the types are {}", entry["type"].dump(),
                                           namesOf(kDungeonTypes)));
        }
        if (entry["cells"].items().empty()) {
            entry["cells"].fail("an entity has at least one cell");
        }
        DungeonEntity entity{type->type, reader.cells(entry["cells"])};
        entity.sortCells();
        const bool isWhole = readFieldsOfType(entry, reader, entity);
        for (const JsonValue& member : entry.members()) {
            if (!isOwnKey(entity, member.key())) {
                entity.foreignKeys.emplace_back(member.key(), member.dump());
            }
        }
        if (isWhole && !entity.cells.empty()) {
            dungeon.emplace(id, std::move(entity));
        }
    }
    return dungeon;
}

void requireValidDungeon(const Map& map, const JsonValue& list) {
    if (!map.dungeon.empty() && map.profile.player != Player::Walker) {
        list.fail(fmt::format("a {} map has no entities; they need the rooms profile", map.profile.name));
    }
    if (const std::optional<DungeonClash> clash = findClash(map.dungeon)) {
        const std::vector<JsonValue> entries = list.items();
        const auto last = std::find_if(entries.rbegin(), entries.rend(), [&](const JsonValue& entry) {
            return entry["id"].string() == clash->first || entry["id"].string() == clash->second;
        });
        (last != entries.rend() ? *last : list).fail(describe(*clash, map.dungeon, map.nameOf(clash->cell)));
    }
}

std::string writeDungeon(const Dungeon& dungeon, const EntityCellWriter& writer) {
    return jsonListOf(dungeon, [&](const auto& entry) {
        const auto& [id, entity] = entry;
        std::vector<JsonMember> members = membersOfType(entity, writer);
        members.insert(members.begin(),
                       {{"id", jsonQuoted(id)}, {"type", jsonQuoted(toString(entity.type))}});
        members.emplace_back("cells", writer.cells(entity.cells));
        // After a change of type, a user's key may have the name of one of ours.
        for (auto [key, value] : entity.foreignKeys) {
            while (std::ranges::count(members, key, &JsonMember::first) > 0) {
                key.insert(0, "own:");
            }
            members.emplace_back(key, value);
        }
        return jsonLine(members);
    });
}

} // namespace mapkiln
