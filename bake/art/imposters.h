#pragma once

#include "bake/art/mesh_library.h"

namespace mapkiln {

/// Paints each of these full meshes into the atlas, as seen from above and from each side, and makes its
/// imposter from its block. They take room that no other imposter uses, so the others stay as they are and
/// painting again changes nothing. If there is no such room the atlas grows, and the others' coordinates
/// follow it.
void paintImposters(TownTable& town, std::span<const TownMeshId> meshes);

} // namespace mapkiln
