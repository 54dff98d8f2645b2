#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// A step onto or off a ledge, or off a warp.
struct OneWayStep {
    Cell from;
    Compass direction = Compass::North;
};

/// A map as the router sees it. The router's areas need steps that can be taken back, so each warp and ledge
/// is fenced in, and the steps through those fences are listed apart. No step leads onto a warp.
struct WalkableGround {
    Terrain terrain;
    std::vector<OneWayStep> oneWaySteps = {};
};

WalkableGround walkableGroundOf(const Map& map);

} // namespace mapkiln
