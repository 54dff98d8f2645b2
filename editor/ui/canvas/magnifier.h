#pragma once

#include "editor/core/viewport.h"

#include <QImage>

namespace mapkiln {

/// Nearest-neighbour scaling from one pixel per cell to the viewport. Beyond the edge it shows the wrapped
/// world, dimmed, or else the backdrop. Faster than QPainter, because repeated rows are copied. Only
/// `area` is drawn, which is in the picture's own pixels.
void magnify(const QImage& cells, bool wraps, const Viewport& viewport, const QRect& area, QImage& picture);

} // namespace mapkiln
