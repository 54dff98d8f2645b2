#pragma once

#include "bake/art/mesh.h"

namespace mapkiln {

/// Triangulates a polygon, which may be concave, keeping its winding. Returns indices into `corners`.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vector> corners);

} // namespace mapkiln
