#include "formats/import/rules/entity_placer.h"

#include "bake/base/wording.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// Tiled numbers the objects of each map from 1, and its old versions not at all.
bool isIdOnlyUniqueInLevel(const PlacedObject& object) {
    return object.id.empty() || numberIn<int>(object.id).has_value();
}

/// Whether a player must cross several of the cells to pass them: none has a way in and another way out.
/// `cells` is sorted.
bool isSeveralCellsDeep(std::span<const Cell> cells, const Terrain& terrain) {
    return cells.size() > 1 && std::ranges::none_of(cells, [&](Cell cell) {
               return std::ranges::count_if(kCompassOrder, [&](Compass side) {
                          const std::optional<Cell> next = terrain.stepFrom(cell, side);
                          return next && !std::ranges::binary_search(cells, *next);
                      }) > 1;
           });
}

} // namespace

EntityPlacer::EntityPlacer(BareGrid& grid, const std::filesystem::path& file, Map& map)
    : grid_(grid), levels_(grid.source.packing.levels()), file_(file), map_(map), passages_(map.entities),
      count_(named(map.entities).size()) {}

std::string EntityPlacer::prefixOf(std::size_t level) const {
    return levels_.size() > 1 ? levels_[level].name() + ':' : "";
}

std::string EntityPlacer::idOf(const PlacedObject& object) const {
    constexpr std::size_t kIdLength = 8;
    std::string id = (isIdOnlyUniqueInLevel(object) ? prefixOf(object.part) : "") +
                     (object.name.empty() ? object.type : object.name);
    if (object.isEdge) {
        return id;
    }
    return object.id.empty() ? fmt::format("{} {}", id, toString(levels_[object.part].ownCell(object.cell)))
                             : fmt::format("{} #{}", id, object.id.substr(0, kIdLength));
}

std::vector<Cell> EntityPlacer::cellsOf(const PlacedObject& object, const CellRect& bounds) {
    const CellRect area = object.area.within(bounds);
    kUnpackedCellLimit.check(cellCount_ += area.empty() ? 0 : area.size.area(), file_);
    std::vector<Cell> all;
    std::vector<Cell> open;
    for (const Cell cell : area) {
        if (object.occupies(cell)) {
            (map_.terrain[cell] == Tile::Open ? open : all).push_back(cell);
        }
    }
    return open.empty() ? all : open;
}

void EntityPlacer::refuse(const PlacedObject& object, const EntityId& id, const std::string& cause) const {
    throw FileError(grid_.source.origins[object.part].file, object.location,
                    fmt::format("by the rules, \"{}\" {}", id.name(), cause));
}

void EntityPlacer::leaveUnread(const EntityId& id, const Entity& entity, const std::string& why,
                               std::vector<Cell> cells, Unread::Kind kind) {
    map_.settings.unread.push_back(
        {fmt::format("{} {}", capitalised(titleOf(id, entity.type)), why), std::move(cells), kind});
}

/// A cell has room for one passage. The entity gives up a cell to a passage that does just the same.
/// Giving one up to any other passage changes the game, and is never done in silence.
void EntityPlacer::giveUpTakenCells(const EntityId& id, Entity& entity, const PlacedObject& object) {
    std::vector<Cell> lost;
    std::erase_if(entity.cells, [&](Cell cell) {
        const std::optional<EntityId> holder = passages_.holderOf(cell, entity);
        if (!holder) {
            return false;
        }
        const Entity& other = map_.entities.at(*holder);
        const bool isSame = other.type == entity.type && other.values == entity.values && !entity.spends();
        if (!isSame && isBarrier(entity.type) && isBarrier(other.type)) {
            refuse(object, id,
                   fmt::format("is on {}, and so is {}; a cell holds one lock or gate, so move one of them",
                               map_.nameOf(cell), titleOf(*holder, other.type)));
        }
        if (!isSame) {
            lost.push_back(cell);
        }
        return true;
    });
    if (!lost.empty()) {
        leaveUnread(id, entity,
                    fmt::format("gives up {} to another {}", counted(lost.size(), "cell"),
                                entity.controlsPassage() ? kPassageTypesText : entity.info().name),
                    lost);
    }
}

EntityId EntityPlacer::place(const EntityId& wanted, Entity entity, const PlacedObject& object) {
    kEntityLimit.check(count_ + 1, file_);
    EntityId id = unusedIds_.find(map_.entities, wanted);
    if (entity.cells.empty()) {
        leaveUnread(id, entity, "lies outside the world, and is left out", {});
        return id;
    }
    giveUpTakenCells(id, entity, object);
    if (entity.cells.empty()) {
        return id;
    }
    if (const std::optional<Clash> clash = passages_.add(id, entity)) {
        if (clash->kind == ClashKind::SharedName) {
            refuse(object, id,
                   fmt::format("and {} both name \"{}\", which cannot be both a flag and an item",
                               titleOf(clash->first, map_.entities.at(clash->first).type),
                               entity.item() + entity.flag()));
        }
        leaveUnread(id, entity,
                    fmt::format("ends in {}, and is left out",
                                titleOf(clash->second, map_.entities.at(clash->second).type)),
                    entity.cells);
        return id;
    }
    if (object.tileRule && entity.spends() && isSeveralCellsDeep(entity.cells, map_.terrain)) {
        leaveUnread(id, entity, "is several tiles deep, and is taken for one door that spends one item",
                    entity.cells);
    }
    map_.entities[id] = std::move(entity);
    ++count_;
    if (isIdOnlyUniqueInLevel(object)) {
        grid_.source.levelOfEntity[id] = object.part;
    }
    return id;
}

void EntityPlacer::placeWarp(const EntityId& wanted, Entity warp, const WarpEnd& end,
                             const PlacedObject& object, const FilePlace& definition) {
    warp.setTo(end.cell);
    warp[kBrokenField] = end.whyBroken;
    if (!warp.cells.empty()) {
        grid_.source.definitionOfWarp[place(wanted, std::move(warp), object)] = definition;
        return;
    }
    const PackedLevel& level = levels_[object.part];
    const Cell nearest{std::clamp(object.cell.x, level.area.origin.x, level.area.last().x),
                       std::clamp(object.cell.y, level.area.origin.y, level.area.last().y)};
    const EntityId own = wanted.name().substr(
        wanted.name().starts_with(prefixOf(object.part)) ? prefixOf(object.part).size() : 0);
    const std::string place = toString(level.ownCell(object.cell));
    const auto leaveStray = [&](const std::string& why, Unread::Kind kind) {
        leaveUnread(own, warp, why, {nearest}, kind);
        grid_.source.definitionOfStrayWarp[map_.settings.unread.back().what] = definition;
    };
    leaveStray(fmt::format("at {} lies outside {}, a map of {} cells: nobody can step on it", place,
                           level.name(), toString(level.area.size)),
               Unread::Kind::UnusableWarp);
    if (warp.isBroken()) {
        leaveStray(fmt::format("at {} in {} {}", place, level.name(), end.whyBroken),
                   Unread::Kind::BrokenWarp);
    }
}

} // namespace mapkiln
