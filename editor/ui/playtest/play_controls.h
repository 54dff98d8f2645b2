#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/playtest/play_view.h"

namespace mapkiln {

/// The Play menu. `pane` is what goes full screen, and where "here" is asked.
void addPlayActions(Actions& actions, EditorModel& model, PlayView& view, QWidget& pane,
                    const std::function<std::optional<Cell>()>& pointedCell);

/// Above the view: the clock, who to follow, and the kind of view.
QWidget* playToolBar(const Actions& actions, EditorModel& model);
/// Below it: the record to scrub through, and what is going on.
QWidget* playStatusRows(EditorModel& model);

} // namespace mapkiln
