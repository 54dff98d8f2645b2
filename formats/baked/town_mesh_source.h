#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// The stock game's second mesh table: `map_mesh_data.c`, its header, and `town_atlas.png`.
std::vector<BakedFile> emitTownMeshSource(const BakeInputs& inputs);

} // namespace mapkiln
