#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// Starts, nests and tunables.
std::vector<BakedFile> emitPlacements(const Baker& baked, const BakeRequest& request);

} // namespace mapkiln
