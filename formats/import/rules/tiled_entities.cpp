#include "formats/import/rules/tiled_entities.h"

#include "bake/base/wording.h"
#include "formats/io/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

constexpr std::string_view kWarpEndType = "mapkiln.warp-end";
constexpr std::array<std::string_view, 7> kEntityProperties{"item",   "needs", "spends", "to",
                                                            "toward", "text",  "part_of"};

bool staysInTiled(const ForeignKey& key) {
    return key.second.starts_with('"') && std::ranges::count(kEntityProperties, key.first) == 0;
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

std::vector<TiledProperty> propertiesOf(const DungeonEntity& entity, int idOfEnd) {
    std::vector<TiledProperty> properties;
    switch (entity.type) {
    case DungeonType::Item: properties = {{"item", "string", entity.item}}; break;
    case DungeonType::Lock:
        properties = {{"needs", "string", entity.item}, {"spends", "bool", entity.spends ? "true" : "false"}};
        break;
    case DungeonType::Warp: properties = {{"to", "object", std::to_string(entity.to ? idOfEnd : 0)}}; break;
    case DungeonType::Ledge: properties = {{"toward", "string", std::string(toString(entity.toward))}}; break;
    case DungeonType::Note: properties = {{"text", "string", entity.text}}; break;
    case DungeonType::Goal:
    case DungeonType::Marker: break;
    }
    for (const ForeignKey& key : entity.foreignKeys) {
        if (staysInTiled(key)) {
            properties.push_back({key.first, "string", JsonValue::parse(key.second, {}).string()});
        }
    }
    return properties;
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
        GateCells gates;
        for (auto& [object, list] : cells) {
            kEntityLimit.check(map_.dungeon.size() + 1, fileOf(*object), object->location);
            const DungeonId id = idOf(*object);
            const DungeonEntity& entity = map_.dungeon[id] = entityOf(*object, std::move(list));
            if (const std::optional<DungeonClash> clash = gates.add(id, entity)) {
                throw FileError(fileOf(*object), object->location,
                                describe(*clash, map_.dungeon, map_.nameOf(clash->cell)));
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

    DungeonId idOf(const PlacedObject& object) {
        DungeonId id =
            unusedId(map_.dungeon, object.name.empty() ? object.type.substr(kOwnPrefix.size()) : object.name);
        if (!object.name.empty() && id != object.name) {
            grid_.source.note(fmt::format("two objects are named '{}', so the one on line {} becomes '{}'",
                                          object.name, object.location.line, id));
        }
        return id;
    }

    DungeonEntity entityOf(const PlacedObject& object, std::vector<Cell> cells) {
        const DungeonTypeInfo* info = findNamed(kDungeonTypes, object.type.substr(kOwnPrefix.size()));
        if (info == nullptr) {
            fail(object, fmt::format("has the type {}; after \"{}\" comes one of {}", object.type, kOwnPrefix,
                                     namesOf(kDungeonTypes)));
        }
        DungeonEntity entity{info->type, std::move(cells)};
        entity.sortCells();
        readFields(object, entity);
        for (const auto& [name, property] : object.properties) {
            if (std::ranges::count(kEntityProperties, name) == 0) {
                entity.foreignKeys.emplace_back(name, jsonQuoted(property.value));
            }
        }
        return entity;
    }

    void readFields(const PlacedObject& object, DungeonEntity& entity) {
        if (entity.type == DungeonType::Item || entity.type == DungeonType::Lock) {
            const std::string key = entity.type == DungeonType::Item ? "item" : "needs";
            if (entity.item = textOf(object, key); entity.item.empty()) {
                fail(object, fmt::format("must have the property '{}'", key));
            }
            entity.spends = entity.type == DungeonType::Lock && textOf(object, "spends") == "true";
        } else if (entity.type == DungeonType::Ledge) {
            const std::optional<Compass> toward = compassNamed(textOf(object, "toward"));
            if (!toward) {
                fail(object, "must be toward north, east, south or west");
            }
            entity.toward = *toward;
        } else if (entity.type == DungeonType::Note) {
            entity.text = textOf(object, "text");
        } else if (const PlacedObject* end =
                       entity.type == DungeonType::Warp ? referredBy(object, "to") : nullptr) {
            if (!map_.geometry().contains(end->cell)) {
                fail(object, "ends outside the world");
            }
            entity.to = end->cell;
        } else if (entity.type == DungeonType::Warp) {
            grid_.source.note(fmt::format("the warp '{}' has no 'to', so it is a way out", object.name));
        }
    }

    BareGrid& grid_;
    Map& map_;
    std::map<std::pair<std::size_t, std::string>, const PlacedObject*> byId_;
};

} // namespace

TiledObject tiledPointAt(int id, std::string name, Cell cell) {
    return {id,
            std::move(name),
            "",
            {cell.x * kTiledTileSide + kTiledTileSide / 2, cell.y * kTiledTileSide + kTiledTileSide / 2}};
}

std::vector<TiledObject> tiledObjectsOf(const Dungeon& dungeon, int firstId) {
    std::vector<TiledObject> objects;
    const auto nextId = [&] { return firstId + static_cast<int>(objects.size()); };
    for (const auto& [id, entity] : dungeon) {
        const std::vector<CellRect> rectangles = rectanglesOf(entity.cells);
        const int whole = nextId();
        for (const auto& [corner, size] : rectangles) {
            objects.push_back(
                {nextId(),
                 id,
                 std::string(kOwnPrefix).append(toString(entity.type)),
                 {corner.x * kTiledTileSide, corner.y * kTiledTileSide},
                 {size.width * kTiledTileSide, size.height * kTiledTileSide},
                 nextId() == whole
                     ? propertiesOf(entity, whole + static_cast<int>(rectangles.size()))
                     : std::vector<TiledProperty>{{"part_of", "object", std::to_string(whole)}}});
        }
        if (entity.to) {
            objects.push_back(tiledPointAt(nextId(), "", *entity.to));
            objects.back().type = kWarpEndType;
        }
    }
    return objects;
}

bool losesEntityKeysInTiled(const Dungeon& dungeon) {
    return std::ranges::any_of(dungeon, [](const auto& entry) {
        return !std::ranges::all_of(entry.second.foreignKeys, staysInTiled);
    });
}

void takeTiledEntities(BareGrid& grid, Map& map) {
    std::vector<const PlacedObject*> objects;
    for (const PlacedObject& object : grid.objects) {
        if (object.type.starts_with(kOwnPrefix) && object.type != kWarpEndType) {
            objects.push_back(&object);
        }
    }
    if (!objects.empty() && map.profile.player != Player::Walker) {
        grid.source.note(
            fmt::format("a {} map has no entities, so those in this file are left out", map.profile.name));
    } else if (!objects.empty()) {
        TiledEntityReader(grid, map).run(objects);
    }
}

} // namespace mapkiln
