#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// `paint.h`: the two functions with which the game draws the map's paint. Its mesh numbers are those of the
/// town's table from the same map and art.
std::vector<BakedFile> emitPaintSource(const BakeInputs& inputs);

/// The size of the tables in `paint.h`.
std::size_t paintTableBytes(const TownPaint& paint, Size world);

} // namespace mapkiln
