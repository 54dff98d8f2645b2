#pragma once

#include "formats/import/walls/shapes.h"

#include <set>

namespace mapkiln {

/// The cells that an object stands on: those whose centres its bounding box covers. Along an axis where it is
/// too thin to cover any, the row or column of `anchor`.
CellRect areaOfObject(const SourceObject& object, SourcePoint offset, Size cellSize, Cell anchor);

/// The cells that a door should leave free if it can, since a lock is no bar to what begins inside it.
struct TakenCells {
    std::set<Cell> starts;
    std::set<Cell> others;
};

/// The cells that bar every step through a door: those that it covers or grazes, and one end of each step
/// that it only crosses. `middle` is the door's, in cells. The result is in reading order.
std::vector<Cell> cellsBarring(const Footprint& door, SourcePoint middle, const CellRect& level,
                               const TakenCells& taken);

} // namespace mapkiln
