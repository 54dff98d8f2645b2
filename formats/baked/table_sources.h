#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

std::vector<BakedFile> emitL1Source(const BakeInputs& inputs);
/// With the header that finds routes in the two tables.
std::vector<BakedFile> emitL2Source(const BakeInputs& inputs);

} // namespace mapkiln
