#pragma once

#include "formats/import/levels/level.h"

namespace mapkiln {

/// Visits the pictures of some levels' visible layers, from the bottom up, with their corners in the world's
/// cells. `parts` are the levels' places in the packing. Isometric maps have no pictures, since they are
/// shown as square grids. Throws as `forEachSourceLevel` does.
void forEachSprite(const SourceInfo& source, const std::set<std::size_t>& parts,
                   const std::function<void(const Sprite&, std::size_t part)>& visit);

} // namespace mapkiln
