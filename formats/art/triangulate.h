#pragma once

#include "bake/art/mesh.h"

namespace mapkiln {

/// Splits a polygon, which may be concave, into triangles wound as it is. They are places among its corners.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vector> corners);

} // namespace mapkiln
