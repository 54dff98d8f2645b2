#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// Every full mesh, the town's instances, and each screen's range of instances.
std::vector<BakedFile> emitTownSource(const BakeInputs& inputs);

} // namespace mapkiln
