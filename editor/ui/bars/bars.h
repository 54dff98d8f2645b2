#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/editor_model.h"

#include <QStatusBar>
#include <QToolBar>

namespace mapkiln {

/// The files, undo, and the settings of the tool in hand.
QToolBar* mainToolBar(EditorModel& model, const Actions& actions);
QToolBar* toolsToolBar(const Actions& actions);
/// Where the pointer is, the map's figures against their limits, and the last rebake.
QStatusBar* statusLine(const EditorModel& model);

} // namespace mapkiln
