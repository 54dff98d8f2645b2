#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/editor_model.h"

namespace mapkiln {

/// A searchable list of the world's levels, with each one's errors and warnings. The panel's focus goes to
/// the search field.
QWidget* mapsPanel(EditorModel& model, const Actions& actions);

} // namespace mapkiln
