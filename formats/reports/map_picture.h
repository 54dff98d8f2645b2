#pragma once

#include "bake/overlays/overlay.h"
#include "formats/io/png.h"

namespace mapkiln {

/// Renders a map with its screen grid, starts, nests and a drawing over it, at `scale` pixels per cell.
std::string pngOf(const Map& map, const Drawing& drawing, int scale);

/// The largest scale, in pixels per cell, that keeps the picture within 8192 pixels a side. At most 64.
int maxScaleFor(const Geometry& geometry);

} // namespace mapkiln
