#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// `mesh_data.c`: the stock game's own, or else one that needs only the header that comes with it.
std::vector<BakedFile> emitMeshSource(const BakeInputs& inputs);

} // namespace mapkiln
