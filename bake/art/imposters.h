#pragma once

#include "bake/art/mesh_library.h"

namespace mapkiln {

/// Renders each full mesh into the atlas from above and from each side, and builds its imposter by texturing
/// its block. Only unused atlas space is taken, so other imposters are unchanged and repeating the call
/// changes nothing. If there is no space the atlas grows, and the other imposters' UVs are rescaled.
void paintImposters(TownTable& town, std::span<const TownMeshId> meshes);

} // namespace mapkiln
