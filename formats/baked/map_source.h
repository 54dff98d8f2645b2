#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// `map_data.c`: in the stock game's layout, or else standalone with its own header.
std::vector<BakedFile> emitMapSource(const BakeInputs& inputs);

} // namespace mapkiln
