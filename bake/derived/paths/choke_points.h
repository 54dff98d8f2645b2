#pragma once

#include "bake/map/terrain.h"

#include <vector>

namespace mapkiln {

/// An open cell whose loss would split its region.
struct ChokePoint {
    Cell cell;
    /// How many cells would be parted from the largest piece.
    int cutsOff = 0;
};

std::vector<ChokePoint> chokePoints(const Terrain& terrain);

} // namespace mapkiln
