#pragma once

#include "editor/ui/editor_model.h"

namespace mapkiln {

// Ways to move the canvas about the world. Those that go to another level leave a trail for `goBack`.

void showSheetOf(EditorModel& model, Cell cell);
/// Shows the sheet of the first cell, and brings the cells that are on that sheet into view.
void lookAtCells(EditorModel& model, std::vector<Cell> cells);
void showLevel(EditorModel& model, const PackedLevel& level);
/// Goes to the end of the warp on the cell. Does nothing if there is none.
void goThroughWarp(EditorModel& model, Cell cell);
void goBack(EditorModel& model);

} // namespace mapkiln
