#include "formats/import/walls/shape_canvas.h"

namespace mapkiln {

void ShapeCanvas::addFence(Cell own, Compass side) {
    for (const auto& [holder, held] :
         {std::pair(own, side), std::pair(own + stepToward(side), opposite(side))}) {
        if (extent_.contains(holder)) {
            const Cell at = Cell{} + (holder - extent_.origin);
            Sides sides{fences[at]};
            sides.add(held);
            fences.set(at, sides.bits, extent_.size);
        }
    }
}

void ShapeCanvas::fenceIn(Cell own) {
    for (const Compass side : kCompassOrder) {
        addFence(own, side);
    }
}

void ShapeCanvas::stamp(const Footprint& print, Offset offset, const std::function<void(Cell)>& onWall) {
    for (const CellRect& run : print.covered) {
        for (const Cell own : CellRect{run.origin + offset, run.size}.within(extent_.inset(-1))) {
            if (extent_.contains(own)) {
                walls.set(Cell{} + (own - extent_.origin), 1, extent_.size);
                onWall(Cell{} + (own - extent_.origin));
                continue;
            }
            for (const Compass side : kCompassOrder) {
                if (!print.covers(Cell{} + (own + stepToward(side) - (Cell{} + offset)))) {
                    addFence(own, side);
                }
            }
        }
    }
    for (const Cell cell : print.grazed) {
        fenceIn(cell + offset);
    }
    for (const Fence& fence : print.fences) {
        addFence(fence.cell + offset, fence.side);
    }
}

} // namespace mapkiln
