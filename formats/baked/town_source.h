#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// Every full mesh, the town's instances, and where each screen's lie among them.
std::vector<BakedFile> emitTownSource(const BakeInputs& inputs);

} // namespace mapkiln
