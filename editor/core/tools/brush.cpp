#include "bake/base/cell_line.h"
#include "editor/core/workspace.h"

namespace mapkiln {

namespace {

/// The cells that a round brush covers between two cells, so that a fast drag leaves no gaps.
std::vector<Cell> trail(Cell from, Cell to, int size) {
    std::vector<Offset> tip;
    for (const Cell at : CellRect{{0, 0}, {size, size}}) {
        const int dx = 2 * at.x + 1 - size;
        const int dy = 2 * at.y + 1 - size;
        if (dx * dx + dy * dy <= size * size) {
            tip.push_back({at.x - (size - 1) / 2, at.y - (size - 1) / 2});
        }
    }
    std::vector<Cell> cells;
    CellLine line(from, to - from);
    Cell last = from;
    do {
        // Keep the line 4-connected: a diagonal line works as a wall, but not as a corridor.
        for (const Cell centre : {Cell{line.cell().x, last.y}, line.cell()}) {
            for (const Offset offset : tip) {
                cells.push_back(centre + offset);
            }
        }
        last = line.cell();
    } while (line.advance());
    return cells;
}

class Stroke : public Drag {
public:
    Stroke(const Workspace& workspace, const Pointer& press) : Drag(workspace, press), last_(press.cell) {}

    bool isLive() const override { return !press().shift; }

    Plan moveTo(const Pointer& pointer) override {

        Cell from = last_;
        if (isLive()) {
            last_ = pointer.cell;
        } else if (pointer.cell == press().cell) {
            from = workspace().marks().strokeEnd.value_or(from);
        }
        Plan plan = painting(press().erases ? "Erase" : "Paint",
                             trail(from, pointer.cell, workspace().settings().brushSize), press().tile());
        plan.marks.emplace(workspace().marks()).strokeEnd = pointer.cell;
        return plan;
    }

private:
    Cell last_;
};

/// The same stroke, setting a value in another layer. The right button sets zero.
class LayerStroke : public Stroke {
public:
    LayerStroke(const Workspace& workspace, const Pointer& press, MapLayer layer, CellValue value,
                std::string label)
        : Stroke(workspace, press), layer_(layer), value_(press.erases ? 0 : value),
          label_(std::move(label)) {}

    Plan moveTo(const Pointer& pointer) override {
        Plan plan = Stroke::moveTo(pointer);
        plan.label = label_;
        plan.patch = Patch::filling(workspace().map(), layer_, plan.footprint, value_);
        return plan;
    }

private:
    MapLayer layer_;
    CellValue value_;
    std::string label_;
};

class HeightStroke final : public LayerStroke {
public:
    using LayerStroke::LayerStroke;

    Plan moveTo(const Pointer& pointer) override {
        Plan plan = LayerStroke::moveTo(pointer);
        if (const std::optional<Cell> cell = geometry().locate(pointer.cell)) {
            plan.note = std::to_string(workspace().map().heights[*cell]) + " m";
        }
        return plan;
    }
};

/// A rectangle. A click takes the selection that it is in, or else a whole screen.
class DistrictArea final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        const Map& map = workspace().map();
        const District* district = workspace().chosenDistrict();
        if (district == nullptr && !press().erases) {
            return {{}, {}, {}, {}, "First add a district, in the Districts tab"};
        }
        std::vector<Cell> cells = cellsUpTo(pointer.cell);
        Patch patch = Patch::filling(map, MapLayer::Districts, cells,
                                     press().erases ? kNoDistrict : workspace().settings().district);
        return {press().erases ? "Erase districts" : "Paint " + district->name,
                std::move(patch),
                std::move(cells),
                {},
                press().erases ? "" : district->name};
    }

private:
    std::vector<Cell> cellsUpTo(Cell corner) const {
        const bool isClick = corner == press().cell;
        const std::optional<Piece>& selection = workspace().marks().selection;
        if (const std::optional<Cell> cell = geometry().locate(corner);
            isClick && cell && selection && selection->covers(geometry(), *cell)) {
            return selection->cells();
        }
        std::vector<Cell> cells;
        for (const Cell cell : isClick&& geometry().hasScreens()
                                   ? geometry().cellsOf(geometry().screenOf(corner))
                                   : CellRect::spanning(press().cell, corner)) {
            cells.push_back(cell);
        }
        return cells;
    }
};

} // namespace

std::unique_ptr<Drag> beginDistrict(const Workspace& workspace, const Pointer& press) {
    const District* district = workspace.chosenDistrict();
    if (!press.shift || district == nullptr) {
        return std::make_unique<DistrictArea>(workspace, press);
    }
    Pointer freehand = press;
    freehand.shift = false;
    return std::make_unique<LayerStroke>(workspace, freehand, MapLayer::Districts,
                                         workspace.settings().district,
                                         press.erases ? "Erase districts" : "Paint " + district->name);
}

std::unique_ptr<Drag> beginHeight(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<HeightStroke>(workspace, press, MapLayer::Heights,
                                          static_cast<CellValue>(workspace.settings().height),
                                          press.erases ? "Level the ground" : "Raise the ground");
}

std::unique_ptr<Drag> beginProtect(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<LayerStroke>(workspace, press, MapLayer::Protection, 1,
                                         press.erases ? "Unprotect" : "Protect");
}

std::unique_ptr<Drag> beginBrush(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Stroke>(workspace, press);
}

std::unique_ptr<Drag> beginEraser(const Workspace& workspace, const Pointer& press) {
    return beginBrush(workspace, {press.cell, true, press.shift});
}

} // namespace mapkiln
