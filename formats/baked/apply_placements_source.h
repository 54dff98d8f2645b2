#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// `apply_placements.h`: one function that gives a tank map's starts, nests and tunables to the game's
/// `World`.
BakedFile applyPlacementsHeader(const Map& map, const BakeRequest& request);

} // namespace mapkiln
