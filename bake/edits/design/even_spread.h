#pragma once

#include "bake/map/terrain.h"

namespace mapkiln {

/// Chooses `count` of the free cells so that, with the fixed ones, they share the free cells evenly by
/// walking distance. There must be that many. It is farthest-point sampling (Gonzalez), relaxed by Lloyd's
/// algorithm.
std::vector<Cell> spreadEvenly(const Terrain& terrain, std::span<const Cell> free,
                               std::span<const Cell> fixed, std::size_t count);

} // namespace mapkiln
