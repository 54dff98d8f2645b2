#pragma once

#include "bake/map/terrain.h"
#include "sim/position.h"

namespace mapkiln {

/// Which way a walker is told to go: each of its parts is -1, 0 or 1.
struct Stride {
    int east = 0;
    int south = 0;

    bool operator==(const Stride&) const = default;
};

/// The character of a `rooms` world. Only its feet, a level line, meet walls.
struct Walker {
    static constexpr int kWidth = kSubcells * 3 / 4;
    static constexpr int kHeight = kSubcells;

    /// The middle of its feet.
    Position feet;
    Stride stride = {};
    /// Its last stride, which it keeps when it stops.
    Stride facing = {0, 1};
};

/// Whether the left, middle and right points of feet there are all on open cells.
bool canStandAt(const Terrain& terrain, Position feet);

/// One tick. Each axis moves as far as it can, so that the walker slides along walls.
void walk(Walker& walker, const Terrain& terrain);

} // namespace mapkiln
