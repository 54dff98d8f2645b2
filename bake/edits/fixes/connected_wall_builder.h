#pragma once

#include "bake/base/cell_search.h"
#include "bake/map/copies.h"
#include "bake/map/patch.h"

namespace mapkiln {

/// Adds walls to a copy of a map, refusing any that would disconnect two open cells or cover a start, a nest
/// or a protected cell. Each wall is built in all its copies, or in none.
class ConnectedWallBuilder {
public:
    ConnectedWallBuilder(const Map& map, const OptionalLayer& protection);

    const Terrain& terrain() const { return terrain_; }
    const Copies& copies() const { return copies_; }
    Patch patch() const { return Patch::between(map_.terrain, terrain_); }

    /// Whether the cell is open, unprotected and unoccupied.
    bool mayWall(Cell cell) const;
    /// Walls all of the cells or none. Returns whether it walled them.
    bool wall(std::span<const Cell> cells);
    /// Walls one cell, then opens walls inside screens to reconnect whatever that cut off. Returns false if
    /// it cannot.
    bool wallAndRejoin(Cell cell);

private:
    bool wallAlone(std::span<const Cell> cells);
    /// Leaves the terrain changed even if it fails.
    bool wallAndRejoinAlone(Cell cell);
    std::vector<Cell> openNeighbours(std::span<const Cell> cells) const;
    bool areJoined(Cell a, Cell b);
    /// One of the cells that cannot be reached from the first, if there is one.
    std::optional<Cell> findUnreachable(std::span<const Cell> cells);

    const Map& map_;
    const OptionalLayer& protection_;
    Copies copies_;
    Terrain terrain_;
    /// The last search that visited each cell, so that the grid need not be cleared between searches.
    Grid<int> visits_;
    int search_ = 0;
    std::array<CellSearch, 2> searches_;
};

} // namespace mapkiln
