#pragma once

#include "editor/ui/editor_model.h"

#include <QPixmap>
#include <QWidget>

namespace mapkiln {

/// Lets the user change a style, and then takes it up to paint with. It replaces the map's style with that
/// id, or with no id is added to the map.
void askAndEditStyle(QWidget* parent, EditorModel& model, const Style& style, std::optional<StyleId> id = {});

/// Asks for a kit's models, and then as `askAndEditStyle` about a new style of them.
void askAndMakeStyleOfKit(QWidget* parent, EditorModel& model);

/// Smoothed, for a widget's pixel ratio.
QPixmap thumbnailPixmap(const Style& style, const TownTable& table, QSize size, qreal pixelRatio);

} // namespace mapkiln
