#pragma once

#include "bake/art/mesh_library.h"

namespace mapkiln {

/// Guesses which sides a road tile connects to. Returns `expected` rotated by the fewest quarter turns for
/// which each of its sides looks like road: seen from above, the middle of the side differs in colour from
/// the tile's corners. Returns nothing if no rotation matches.
std::optional<Sides> apparentRoadSides(const Mesh& tile, Sides expected);

} // namespace mapkiln
