#pragma once

#include "bake/map/terrain.h"

#include <span>

namespace mapkiln {

/// The open cells of a world, sorted into its 4-connected parts.
class Regions {
public:
    /// Regions are numbered from 0 in the reading order of their first cells.
    enum class Id : int { Wall = -1 };

    explicit Regions(const Terrain& terrain);

    int count() const { return static_cast<int>(bounds_.size()) - 1; }
    int openCells() const { return static_cast<int>(cells_.size()); }
    Id at(Cell cell) const { return ids_[cell]; }
    /// The first is the region's first in reading order. `Id::Wall` has none.
    std::span<const Cell> cellsOf(Id region) const;
    /// The first of the largest, or `Id::Wall` if nothing is open.
    Id largest() const;

private:
    Grid<Id> ids_;
    std::vector<Cell> cells_;
    std::vector<std::size_t> bounds_{0};
};

} // namespace mapkiln
