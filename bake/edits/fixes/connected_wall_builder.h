#pragma once

#include "bake/map/patch.h"

namespace mapkiln {

/// Builds walls on a copy of a map, and refuses any that would part two open cells or bury a start or nest.
class ConnectedWallBuilder {
public:
    explicit ConnectedWallBuilder(const Map& map);

    const Terrain& terrain() const { return terrain_; }
    Patch patch() const { return Patch::between(map_.terrain, terrain_); }

    /// Walls all of the cells or none, and tells which.
    bool wall(std::span<const Cell> cells);
    /// Walls one cell, and rejoins what that parts by opening walls inside screens. False if it cannot.
    bool wallAndRejoin(Cell cell);

private:
    std::vector<Cell> openNeighbours(std::span<const Cell> cells) const;
    /// One of the cells that cannot be reached from the first, if there is one.
    std::optional<Cell> oneCutOff(std::span<const Cell> cells);

    const Map& map_;
    Terrain terrain_;
    /// The search that last came to each cell, so that a search costs only what it visits.
    Grid<int> visits_;
    int search_ = 0;
};

} // namespace mapkiln
