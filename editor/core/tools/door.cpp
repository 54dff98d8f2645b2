#include "editor/core/workspace.h"

namespace mapkiln {

namespace {

class DoorMaking final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        const std::optional<Compass> side = nearestBorder();
        if (!side) {
            return {};
        }
        const Cell first = onBorder(*side, press().cell);
        if (!leadsOn(*side)) {
            return {{}, {}, {}, {}, "No screen lies beyond this wall"};
        }
        const bool closes =
            press().erases || (terrain().isOpen(first) && terrain().isOpen(first + stepToward(*side)));
        std::vector<Cell> cells;
        for (const Cell cell : CellRect::spanning(first, onBorder(*side, pointer.cell))) {
            cells.push_back(cell);
            cells.push_back(cell + stepToward(*side));
        }
        const std::string label = closes ? "Close door" : "Open door";
        return {label, Patch::painting(terrain(), cells, closes ? Tile::Wall : Tile::Open), cells, {}, label};
    }

private:
    /// Returns the cell nearest `cell` on one side of the pressed screen.
    Cell onBorder(Compass side, Cell cell) const {
        const CellRect border = geometry().side(geometry().screenOf(press().cell), side);
        return {std::clamp(cell.x, border.origin.x, border.last().x),
                std::clamp(cell.y, border.origin.y, border.last().y)};
    }

    bool leadsOn(Compass side) const {
        return geometry().neighbour(onBorder(side, press().cell), side).has_value();
    }

    /// Of two that are as near, it takes one with a screen beyond it.
    std::optional<Compass> nearestBorder() const {
        const auto away = [&](Compass side) {
            return std::pair(geometry().manhattan(press().cell, onBorder(side, press().cell)),
                             !leadsOn(side));
        };
        std::optional<Compass> nearest;
        for (const Compass side : kCompassOrder) {
            if (geometry().locate(press().cell) && (!nearest || away(side) < away(*nearest))) {
                nearest = side;
            }
        }
        return nearest;
    }
};

} // namespace

std::unique_ptr<Drag> beginDoor(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<DoorMaking>(workspace, press);
}

} // namespace mapkiln
