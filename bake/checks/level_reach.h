#pragma once

#include "bake/checks/reach.h"

namespace mapkiln {

struct LevelReach {
    int openCells = 0;
    int reachableCells = 0;
};

/// One for each level of the packing.
std::vector<LevelReach> reachOfLevels(const Packing& packing, const Terrain& terrain, const Reach& reach);

/// The open cell of the same level that is nearest to a warp's end, and that a warp may end on. Floor that
/// has room to walk comes before a nook.
std::optional<Cell> nearestFloorTo(Cell end, const Map& map, const Reach& reach);

} // namespace mapkiln
