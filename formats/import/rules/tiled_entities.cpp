#include "formats/import/rules/tiled_entities.h"

#include "bake/base/wording.h"
#include "bake/map/entity_clashes.h"
#include "formats/io/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

constexpr std::string_view kWarpEndType = "mapkiln.warp-end";

/// Whether any type needs a property of this name, or this type may have one.
bool isOwnProperty(std::string_view name, EntityType type) {
    return name == "part_of" || std::ranges::any_of(kNamedTypes, [&](const EntityTypeInfo& info) {
               return std::ranges::any_of(info.fields, [&](const EntityField* field) {
                   return field->key == name && (!field->mayBeOmitted || info.type == type);
               });
           });
}

bool staysInTiled(const ForeignKey& key, EntityType type) {
    return key.second.starts_with('"') && !isOwnProperty(key.first, type);
}

/// Row runs, each joined to the one above it where they match. The cells are in reading order.
std::vector<CellRect> rectanglesOf(std::span<const Cell> cells) {
    std::vector<CellRect> rectangles;
    std::map<std::pair<Cell, int>, std::size_t> byNextRun;
    for (std::size_t first = 0, end = 1; first < cells.size(); first = end++) {
        while (end < cells.size() && cells[end] == cells[end - 1] + Offset{1, 0}) {
            ++end;
        }
        const int length = static_cast<int>(end - first);
        const std::size_t index =
            byNextRun.try_emplace({cells[first], length}, rectangles.size()).first->second;
        if (index == rectangles.size()) {
            rectangles.push_back({cells[first], {length, 0}});
        }
        ++rectangles[index].size.height;
        byNextRun[{cells[first] + Offset{0, 1}, length}] = index;
    }
    return rectangles;
}

class TiledEntityReader {
public:
    TiledEntityReader(BareGrid& grid, Map& map) : grid_(grid), map_(map) {
        for (const PlacedObject& object : grid.objects) {
            byId_[{object.part, object.id}] = &object;
        }
    }

    void run(std::span<const PlacedObject* const> objects) {
        std::map<const PlacedObject*, std::vector<Cell>> cells;
        std::int64_t count = 0;
        for (const PlacedObject* object : objects) {
            if (object->area.within(map_.geometry().cells()) != object->area) {
                fail(*object, "is not inside the world");
            }
            kUnpackedCellLimit.check(count += object->area.size.area(), fileOf(*object), object->location);
            const PlacedObject* whole = referredBy(*object, "part_of");
            if (whole != nullptr &&
                (whole->type != object->type || referredBy(*whole, "part_of") != nullptr)) {
                fail(*object, "must be part of a first object of its own type");
            }
            for (std::vector<Cell>& list = cells[whole != nullptr ? whole : object];
                 const Cell cell : object->area) {
                list.push_back(cell);
            }
        }
        EntityClaims claims;
        for (std::size_t made = 0; auto& [object, list] : cells) {
            kEntityLimit.check(++made, fileOf(*object), object->location);
            const EntityId id = idOf(*object);
            const Entity& entity = map_.entities[id] = entityOf(*object, std::move(list));
            if (const std::optional<Clash> clash = claims.add(id, entity)) {
                throw FileError(fileOf(*object), object->location,
                                describe(*clash, map_.entities, map_.nameOf(clash->cell)));
            }
        }
    }

private:
    const std::filesystem::path& fileOf(const PlacedObject& object) const {
        return grid_.source.origins[object.part].file;
    }

    [[noreturn]] void fail(const PlacedObject& object, const std::string& cause) const {
        throw FileError(fileOf(object), object.location,
                        fmt::format("the object '{}' {}", object.name, cause));
    }

    static std::string textOf(const PlacedObject& object, const std::string& property) {
        return object.properties.contains(property) ? object.properties.at(property).value : "";
    }

    const PlacedObject* referredBy(const PlacedObject& object, const std::string& property) const {
        const std::string id = textOf(object, property);
        if (id.empty() || id == "0") {
            return nullptr;
        }
        if (!byId_.contains({object.part, id})) {
            fail(object, fmt::format("has a '{}' that refers to no object", property));
        }
        return byId_.at({object.part, id});
    }

    EntityId idOf(const PlacedObject& object) {
        EntityId id = unusedIds_.find(
            map_.entities, object.name.empty() ? object.type.substr(kOwnPrefix.size()) : object.name);
        if (!object.name.empty() && id.name() != object.name) {
            grid_.source.note(fmt::format("two objects are named '{}', so the one on line {} becomes '{}'",
                                          object.name, object.location.line, id.name()));
        }
        return id;
    }

    Entity entityOf(const PlacedObject& object, std::vector<Cell> cells) {
        const EntityTypeInfo* info = findNamed(kNamedTypes, object.type.substr(kOwnPrefix.size()));
        if (info == nullptr) {
            fail(object, fmt::format("has the type {}; after \"{}\" comes one of {}", object.type, kOwnPrefix,
                                     namesOf(kNamedTypes)));
        }
        Entity entity{info->type, std::move(cells)};
        entity.sortCells();
        for (const EntityField* field : info->fields) {
            entity[*field] = valueOf(*field, object, info->type);
        }
        for (const auto& [name, property] : object.properties) {
            if (!isOwnProperty(name, info->type)) {
                entity.foreignKeys.emplace_back(name, jsonQuoted(property.value));
            }
        }
        return entity;
    }

    FieldValue valueOf(const EntityField& field, const PlacedObject& object, EntityType type) {
        const std::string key(field.key);
        if (field.kind == FieldKind::Position) {
            const PlacedObject* end = referredBy(object, key);
            if (end == nullptr && textOf(object, std::string(kBrokenField.key)).empty()) {
                grid_.source.note(fmt::format("the {} '{}' has no '{}', so it is a way out", toString(type),
                                              object.name, key));
            } else if (end != nullptr && !map_.geometry().contains(end->cell)) {
                fail(object, "ends outside the world");
            }
            return end != nullptr ? std::optional(end->cell) : std::nullopt;
        }
        const std::string text = textOf(object, key);
        if (field.kind == FieldKind::Boolean) {
            return text == "true";
        }
        if (field.kind == FieldKind::Condition && !text.empty() && !isValidText(field, text)) {
            fail(object, fmt::format("has a faulty condition: {}", *whyNoCondition(text)));
        }
        if (!isValidText(field, text)) {
            fail(object, fmt::format("must have the property '{}'{}", key,
                                     field.choices.empty() ? "" : ": " + choicesText(field)));
        }
        return parseField(field, text);
    }

    BareGrid& grid_;
    Map& map_;
    UnusedIds unusedIds_;
    std::map<std::pair<std::size_t, std::string>, const PlacedObject*> byId_;
};

} // namespace

std::vector<TiledProperty> tiledPropertiesOf(const Entity& entity, int idOfEnd) {
    std::vector<TiledProperty> properties;
    for (const EntityField* field : entity.info().fields) {
        const std::string key(field->key);
        if (field->kind == FieldKind::Position) {
            properties.push_back({key, "object", std::to_string(entity.to() ? idOfEnd : 0)});
        } else if (!entity.isOmitted(*field)) {
            properties.push_back(
                {key, field->kind == FieldKind::Boolean ? "bool" : "string", valueText(entity[*field])});
        }
    }
    for (const ForeignKey& key : entity.foreignKeys) {
        if (staysInTiled(key, entity.type)) {
            properties.push_back({key.first, "string", JsonValue::parse(key.second, {}).string()});
        }
    }
    return properties;
}

TiledObject tiledPointAt(int id, std::string name, Cell cell) {
    return {id,
            std::move(name),
            "",
            {cell.x * kTiledTileSide + kTiledTileSide / 2, cell.y * kTiledTileSide + kTiledTileSide / 2}};
}

std::vector<TiledObject> tiledObjectsOf(const Entities& entities, int firstId) {
    std::vector<TiledObject> objects;
    const auto nextId = [&] { return firstId + static_cast<int>(objects.size()); };
    for (const auto& [id, entity] : named(entities)) {
        const std::vector<CellRect> rectangles = rectanglesOf(entity.cells);
        const int whole = nextId();
        for (const auto& [corner, size] : rectangles) {
            std::vector<TiledProperty> properties{{"part_of", "object", std::to_string(whole)}};
            if (nextId() == whole) {
                properties = tiledPropertiesOf(entity, whole + static_cast<int>(rectangles.size()));
            }
            objects.push_back({nextId(),
                               id.name(),
                               std::string(kOwnPrefix).append(toString(entity.type)),
                               {corner.x * kTiledTileSide, corner.y * kTiledTileSide},
                               {size.width * kTiledTileSide, size.height * kTiledTileSide},
                               std::move(properties)});
        }
        if (entity.to()) {
            objects.push_back(tiledPointAt(nextId(), "", *entity.to()));
            objects.back().type = kWarpEndType;
        }
    }
    return objects;
}

bool losesEntityKeysInTiled(const Entities& entities) {
    return std::ranges::any_of(entities, [](const auto& entry) {
        return !std::ranges::all_of(entry.second.foreignKeys, [&](const ForeignKey& key) {
            return staysInTiled(key, entry.second.type);
        });
    });
}

void takeTiledEntities(BareGrid& grid, Map& map) {
    std::vector<const PlacedObject*> objects;
    for (const PlacedObject& object : grid.objects) {
        if (!object.type.starts_with(kOwnPrefix) || object.type == kWarpEndType) {
            continue;
        }
        if (const EntityTypeInfo* info = findNamed(kNamedTypes, object.type.substr(kOwnPrefix.size()));
            info != nullptr && !allows(map.profile, info->type)) {
            grid.source.note(fmt::format("a {} map has no entities but notes, so the others are left out",
                                         map.profile.name));
        } else {
            objects.push_back(&object);
        }
    }
    if (!objects.empty()) {
        TiledEntityReader(grid, map).run(objects);
    }
}

} // namespace mapkiln
