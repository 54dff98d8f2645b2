#pragma once

#include "bake/derived/overlays/overlay.h"
#include "formats/io/png.h"

namespace mapkiln {

/// A map with its screen grid, starts, nests and a drawing over it, at so many pixels to a cell.
Picture pictureOf(const Map& map, const Drawing& drawing, int scale);

/// The most pixels to a cell that keep a picture of this world within reason.
int mostScaleFor(const Geometry& geometry);

} // namespace mapkiln
