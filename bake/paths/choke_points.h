#pragma once

#include "bake/map/terrain.h"

#include <vector>

namespace mapkiln {

/// An articulation point: an open cell that would split its region if it became a wall.
struct ChokePoint {
    Cell cell;
    /// How many cells would be cut off from the largest remaining piece.
    int cutsOff = 0;
};

std::vector<ChokePoint> chokePoints(const Terrain& terrain);

} // namespace mapkiln
