#pragma once

#include "bake/map/cell_change.h"
#include "bake/map/entities.h"
#include "bake/map/place.h"

#include <set>

namespace mapkiln {

using PlacedEntity = BasicEntity<Place>;
using PlacedEntities = BasicEntities<Place>;

/// An accepted warning, by place.
struct PlacedWarning {
    std::string code;
    /// In order.
    std::vector<Place> cells;
    std::vector<ForeignKey> foreignKeys = {};

    bool operator==(const PlacedWarning&) const = default;
};

/// For each level, changes to its own cells, in reading order. No list is empty.
using LevelCells = std::map<LevelId, std::vector<CellChange>>;

/// What a map holds for its levels, over and above what their sources give. All of it goes by place, so it
/// means the same wherever the levels lie, and whether or not they are there.
struct Holdings {
    /// Each is a change from the source's value. Those to walls are edits that have yet to be written back.
    PerLayer<LevelCells> cells;
    /// Added, or changed from the source's. A source's entity has its lasting id: see `SourceIds`.
    PlacedEntities entities;
    std::set<EntityId> removed;
    std::vector<PlacedWarning> accepted;

    bool operator==(const Holdings&) const = default;
};

} // namespace mapkiln
