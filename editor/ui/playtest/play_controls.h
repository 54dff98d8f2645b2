#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/playtest/play_view.h"

namespace mapkiln {

/// Fills the Play menu. `pane` is the widget that goes full screen; `pointedCell` is for Play from Here.
void addPlayActions(Actions& actions, EditorModel& model, PlayView& view, QWidget& pane,
                    const std::function<std::optional<Cell>()>& pointedCell);

/// Above the view: the clock, who to follow, and the kind of view.
QWidget* playToolBar(const Actions& actions, EditorModel& model);
/// Below the view: the timeline slider and a status line.
QWidget* playStatusRows(const Actions& actions, EditorModel& model);

} // namespace mapkiln
