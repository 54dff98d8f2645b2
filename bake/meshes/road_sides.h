#pragma once

#include "bake/meshes/mesh_library.h"

namespace mapkiln {

/// Where a tile's road seems to leave it: the sides whose middles differ in colour from the tile's corners,
/// seen from above. Nothing unless they plainly make a road of this kind.
std::optional<Sides> apparentRoadSides(const Mesh& tile, RoadKind kind);

} // namespace mapkiln
