#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// `mesh_data.c`: in the stock game's layout, or else standalone with its own header.
std::vector<BakedFile> emitMeshSource(const BakeInputs& inputs);

} // namespace mapkiln
