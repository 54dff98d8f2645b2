#pragma once

#include "editor/core/viewport.h"

#include <QImage>

namespace mapkiln {

/// Fills a picture of the viewport from an image with a pixel to a cell. Beyond the edge it shows the far
/// side, dimmed, or else the backdrop. QPainter would work out every row, though most repeat the one above.
void magnify(const QImage& cells, bool wraps, const Viewport& viewport, QImage& picture);

} // namespace mapkiln
