#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/editor_model.h"

#include <QWidget>

namespace mapkiln {

/// The districts, to add, rename, recolour and choose for painting.
QWidget* districtsPanel(EditorModel& model, const Actions& actions);
/// Thumbnails of the saved stamps and the restamp patterns.
QWidget* stampsPanel(EditorModel& model, const Actions& actions);
/// Thumbnails of the styles to paint the town with: the map's own, the built-in and saved ones, and single
/// meshes.
QWidget* paintPanel(EditorModel& model);
/// The reference picture's file, place, scale and opacity. It also reads the picture, whenever the file
/// changes.
QWidget* referencePanel(EditorModel& model);

} // namespace mapkiln
