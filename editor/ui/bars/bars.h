#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/editor_model.h"

#include <QStatusBar>
#include <QToolBar>

namespace mapkiln {

/// File actions, undo, and the current tool's settings.
QToolBar* mainToolBar(EditorModel& model, const Actions& actions);
QToolBar* toolsToolBar(const Actions& actions);
/// Shows the pointer's position, how close the map is to its limits, and what the last edit rebaked.
QStatusBar* statusLine(const EditorModel& model);

} // namespace mapkiln
