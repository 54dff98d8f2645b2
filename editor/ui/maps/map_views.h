#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/canvas/canvas.h"

namespace mapkiln {

/// The window's middle, which shows the canvas or the overview. Adds the actions for going from level to
/// level.
QWidget* mapViews(Canvas* canvas, EditorModel& model, const Actions& actions);

} // namespace mapkiln
