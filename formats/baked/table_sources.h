#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

std::vector<BakedFile> emitL1Source(const Baker& baked, const BakeRequest& request);
/// With the header that finds routes in the two tables.
std::vector<BakedFile> emitL2Source(const Baker& baked, const BakeRequest& request);

} // namespace mapkiln
