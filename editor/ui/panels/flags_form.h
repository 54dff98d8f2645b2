#pragma once

#include "editor/ui/editor_model.h"

#include <QWidget>

namespace mapkiln {

/// Buttons that flip each name that a gate asks about, to see the gates in that state; and the map's rule for
/// saving and quitting.
QWidget* flagsForm(EditorModel& model);

} // namespace mapkiln
