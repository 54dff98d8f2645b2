#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// Starts, nests, tunables and heights.
std::vector<BakedFile> emitPlacements(const BakeInputs& inputs);

} // namespace mapkiln
