#pragma once

#include "formats/import/levels/level.h"

namespace mapkiln {

/// Visits the pictures of the sources' visible layers, from the bottom up, with their corners in the world's
/// cells. Isometric maps have none, since they are shown as square grids. Throws as `forEachSourceLevel`
/// does.
void forEachSprite(const SourceInfo& source, const SpriteVisitor& visit);
/// The same for some of the levels, which are known by their places in the packing.
void forEachSprite(const SourceInfo& source, const std::set<std::size_t>& parts,
                   const std::function<void(const Sprite&, std::size_t part)>& visit);

} // namespace mapkiln
