#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

std::vector<BakedFile> emitL1Source(const BakeInputs& inputs);
/// Also emits `route.h`, which finds routes from L1 and L2.
std::vector<BakedFile> emitL2Source(const BakeInputs& inputs);

} // namespace mapkiln
