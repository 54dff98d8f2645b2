#include "editor/core/workspace.h"

namespace mapkiln {

namespace {

bool inEllipse(const CellRect& bounds, Cell cell) {
    // In half cells from the centre. Subtracting 0.25 keeps small ellipses from looking square.
    const double across =
        (2.0 * (cell.x - bounds.origin.x) + 1 - bounds.size.width) / (bounds.size.width - 0.25);
    const double down =
        (2.0 * (cell.y - bounds.origin.y) + 1 - bounds.size.height) / (bounds.size.height - 0.25);
    return bounds.contains(cell) &&
           (across * across + down * down <= 1 || std::min(bounds.size.width, bounds.size.height) <= 2);
}

class Shaping final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        const ToolSettings& settings = workspace().settings();
        Offset offset = pointer.cell - press().cell;
        if (pointer.shift) {
            const int side = std::max(std::abs(offset.dx), std::abs(offset.dy));
            offset = {offset.dx < 0 ? -side : side, offset.dy < 0 ? -side : side};
        }
        const CellRect bounds = CellRect::spanning(press().cell, press().cell + offset);
        const auto isInside = [&](Cell cell) {
            return settings.shape == Shape::Ellipse ? inEllipse(bounds, cell) : bounds.contains(cell);
        };
        // Diagonals count as neighbours, so that an erased outline is a walkable corridor.
        const auto isOutline = [&](Cell cell) {
            for (const Cell near : CellRect::around(cell, 1)) {
                if (!isInside(near)) {
                    return true;
                }
            }
            return false;
        };
        std::vector<Cell> cells;
        for (const Cell cell : bounds) {
            if (isInside(cell) && (settings.filled || isOutline(cell))) {
                cells.push_back(cell);
            }
        }
        Plan plan = painting(settings.shape == Shape::Ellipse ? "Ellipse" : "Rectangle", std::move(cells),
                             press().tile());
        plan.note = offset == Offset{} || plan.label.empty() ? plan.note : toString(bounds.size);
        return plan;
    }
};

} // namespace

std::unique_ptr<Drag> beginShape(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Shaping>(workspace, press);
}

} // namespace mapkiln
