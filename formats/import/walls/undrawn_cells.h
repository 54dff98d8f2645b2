#pragma once

#include "formats/import/walls/level_walls.h"

namespace mapkiln {

/// 1 for each open cell that has no tile or picture in any layer that is shown. A layer named for collisions
/// is not shown. Null if there is no such cell, if the level draws only its walls, or if a layer cannot be
/// read.
std::shared_ptr<const OptionalLayer> undrawnCellsOf(const SourceLevel& level, const LevelWalls& walls);

} // namespace mapkiln
