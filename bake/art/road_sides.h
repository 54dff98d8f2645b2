#pragma once

#include "bake/art/mesh_library.h"

namespace mapkiln {

/// The sides, turned as little as makes the tile's road seem to leave by each of them: seen from above, the
/// middle of that side differs in colour from the tile's corners. Nothing if no turn does.
std::optional<Sides> apparentRoadSides(const Mesh& tile, Sides expected);

} // namespace mapkiln
