#pragma once

#include "formats/import/levels/level.h"

namespace mapkiln {

/// Visits the pictures of the sources' visible layers, from the bottom up, with their corners in the world's
/// cells. Isometric maps have none, since they are shown as square grids. Throws as `forEachSourceLevel`
/// does.
void forEachSprite(const SourceInfo& source, const SpriteVisitor& visit);

} // namespace mapkiln
