#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// `map_data.c`: the stock game's own, or else one that needs only the header that comes with it.
std::vector<BakedFile> emitMapSource(const BakeInputs& inputs);

std::string stockMapSource(const Map& map);

} // namespace mapkiln
