#include "editor/ui/maps/navigation.h"

#include "editor/ui/canvas/cell_shapes.h"

namespace mapkiln {

namespace {

void pointOut(EditorModel& model, Cell cell) {
    model.setHighlight({nullptr, {cell}});
    emit model.lookRequested(CellRect::around(cell, 0));
}

} // namespace

void showSheetOf(EditorModel& model, Cell cell) {
    model.browse([&](Browser& browser) {
        if (!browser.shown().contains(cell)) {
            browser.leave(model.canvasCentre());
        }
        browser.show(cell);
    });
}

void lookAtCells(EditorModel& model, std::vector<Cell> cells) {
    showSheetOf(model, cells.front());
    std::erase_if(cells, [shown = model.browser().shown()](Cell cell) { return !shown.contains(cell); });
    if (!cells.empty()) {
        emit model.lookRequested(tightBoundsOf(model.map().geometry(), cells));
    }
}

void showLevel(EditorModel& model, const PackedLevel& level) {
    showSheetOf(model, level.area.centre());
    emit model.lookRequested(level.area);
}

void goThroughWarp(EditorModel& model, Cell cell) {
    if (const Entity* warp = warpFrom(cell, model.map().entities)) {
        const Cell end = *warp->to();
        model.browse([&](Browser& browser) {
            browser.leave(cell);
            browser.show(end);
        });
        pointOut(model, end);
    }
}

void goBack(EditorModel& model) {
    std::optional<Cell> cell;
    model.browse([&](Browser& browser) { cell = browser.goBack(); });
    if (cell) {
        pointOut(model, *cell);
    }
}

} // namespace mapkiln
