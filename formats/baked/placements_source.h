#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// Starts, nests, tunables and heights.
std::vector<BakedFile> emitPlacements(const Baker& baked, const BakeRequest& request);

} // namespace mapkiln
