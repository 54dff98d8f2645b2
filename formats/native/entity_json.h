#pragma once

#include "bake/map/map.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "formats/io/limits.h"

#include <set>
#include <span>

namespace mapkiln {

// Entities as maps, linked maps and stamps hold them. Those files differ only in how they write a position.

/// Each leaves out the positions that the map no longer has.
template <typename Position>
struct PositionReader {
    std::function<std::vector<Position>(const JsonValue&)> list;
    std::function<std::optional<Position>(const JsonValue&)> one;
};

template <typename Position>
struct PositionWriter {
    std::function<std::string(std::span<const Position>)> list;
    std::function<std::string(const Position&)> one;
};

/// Cells as [x, y], which must lie in the world.
PositionReader<Cell> gridCellReader(const Geometry& geometry);
PositionWriter<Cell> gridCellWriter();

// The parts of the templates below that need no position.

/// Adds the id to `seen`, and refuses one that is there.
EntityId readEntityId(const JsonValue& entry, std::set<EntityId>& seen);
EntityType readEntityType(const JsonValue& entry);
/// Returns text that is valid for the field, which must not be a position.
std::string readFieldText(const JsonValue& value, const EntityField& field, EntityType type);
std::string writeFieldText(const std::string& text, const EntityField& field);
std::vector<ForeignKey> readEntityForeignKeys(const JsonValue& entry, EntityType type, int version);
void addEntityForeignKeys(std::span<const ForeignKey> keys, EntityType type,
                          std::vector<JsonMember>& members);

/// The version of the map format that added the fields which may be omitted. In an older file, a key with the
/// name of one is the user's own.
inline constexpr int kVersionOfOmittedFields = 3;

/// Reads a list of named entities. An entity is left out if all its cells are, and a warp if its end is.
template <typename Position>
BasicEntities<Position> readEntities(const JsonValue& list, const PositionReader<Position>& reader,
                                     int version = kVersionOfOmittedFields) {
    BasicEntities<Position> entities;
    std::set<EntityId> seen;
    for (const JsonValue& entry : list.items(kEntityLimit)) {
        const EntityId id = readEntityId(entry, seen);
        const EntityType type = readEntityType(entry);
        if (entry["cells"].items().empty()) {
            entry["cells"].fail("an entity has at least one cell");
        }
        BasicEntity<Position> entity(type, reader.list(entry["cells"]));
        entity.sortCells();
        entity.foreignKeys = readEntityForeignKeys(entry, type, version);
        bool isWhole = !entity.cells.empty();
        for (const EntityField* field : entity.info().fields) {
            if (field->mayBeOmitted && (version < kVersionOfOmittedFields || !entry.find(field->key))) {
                continue;
            }
            const JsonValue value = entry[field->key];
            if (field->kind != FieldKind::Position) {
                entity[*field] = parseField<Position>(*field, readFieldText(value, *field, type));
            } else if (!value.isNull()) {
                entity.setTo(reader.one(value));
                isWhole = isWhole && entity.to();
            }
        }
        if (isWhole) {
            entities.emplace(id, std::move(entity));
        }
    }
    return entities;
}

/// Writes the named entities as a list.
template <typename Position>
std::string writeEntities(const BasicEntities<Position>& entities, const PositionWriter<Position>& writer) {
    return jsonListOf(named(entities), [&](const auto& entry) {
        const BasicEntity<Position>& entity = entry.second;
        std::vector<JsonMember> members{{"id", jsonQuoted(entry.first.name())},
                                        {"type", jsonQuoted(entity.info().name)}};
        for (const EntityField* field : entity.info().fields) {
            if (field->kind == FieldKind::Position) {
                members.emplace_back(field->key, entity.to() ? writer.one(*entity.to()) : "null");
            } else if (!entity.isOmitted(*field)) {
                members.emplace_back(field->key, writeFieldText(valueText(entity[*field]), *field));
            }
        }
        members.emplace_back("cells", writer.list(entity.cells));
        addEntityForeignKeys(entity.foreignKeys, entity.type, members);
        return jsonLine(members);
    });
}

/// Reads a start or a nest whose position is known already. A field that the entry lacks has its initial
/// value.
template <typename Position>
BasicEntity<Position> readNumberedEntity(const JsonValue& entry, EntityType type, const Position& position) {
    BasicEntity<Position> entity(type, {position});
    for (const EntityField* field : entity.info().fields) {
        if (const std::optional<JsonValue> value = entry.find(field->key)) {
            entity[*field] = parseField<Position>(*field, readFieldText(*value, *field, type));
        }
    }
    return entity;
}

/// Writes a start or a nest as a linked map lists it: its number, the members that give its position, and its
/// fields.
template <typename Position>
std::string writeNumberedEntity(const EntityId& id, const BasicEntity<Position>& entity,
                                std::vector<JsonMember> members) {
    members.insert(members.begin(), {"number", std::to_string(id.number())});
    for (const EntityField* field : entity.info().fields) {
        members.emplace_back(field->key, writeFieldText(valueText(entity[*field]), *field));
    }
    return jsonLine(members);
}

/// Refuses entities that clash, or whose type the profile lacks, at the place in `list` where they are
/// written.
void requireValidEntities(const Map& map, const JsonValue& list);

} // namespace mapkiln
