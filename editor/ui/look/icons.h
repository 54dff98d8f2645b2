#pragma once

#include <QIcon>

namespace mapkiln {

/// The drawing of that name in `icons.svg`, in the palette's colour for text. Null if there is none.
QIcon icon(const QString& name);

/// Draws it into a square, as curves.
void paintIcon(QPainter& painter, const QString& name, const QRectF& square, const QColor& colour);

} // namespace mapkiln
