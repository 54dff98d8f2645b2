#pragma once

#include "formats/import/walls/shapes.h"

namespace mapkiln {

/// The walls and fences that shapes make in one level. Its grids number the cells from the extent's corner,
/// and take no memory until they are used.
class ShapeCanvas {
public:
    explicit ShapeCanvas(const CellRect& extent) : extent_(extent) {}

    /// Lays a footprint, moved by `offset`, and calls `onWall` with each cell of the grid that it covers. A
    /// covered cell beyond the extent blocks the step into it.
    void stamp(const Footprint& print, Offset offset, const std::function<void(Cell)>& onWall);

    void addFence(Cell own, Compass side);

    /// The values of the fences layer. A fence on the level's border is held by the cell inside.
    OptionalLayer fences;
    /// 1 for each cell that a shape made a wall, or that a rule changed.
    OptionalLayer walls;

private:
    void fenceIn(Cell own);

    CellRect extent_;
};

} // namespace mapkiln
