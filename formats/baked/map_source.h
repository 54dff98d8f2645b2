#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// `map_data.c`. For Tank Combat it replaces the game's own. For `rooms` a header with the geometry comes
/// too.
std::vector<BakedFile> emitMapSource(const Baker& baked);

} // namespace mapkiln
