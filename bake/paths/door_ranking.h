#pragma once

#include "bake/paths/doors.h"
#include "bake/paths/sampled_routes.h"

namespace mapkiln {

struct RankedDoor {
    Door door;
    /// The harm of walling both sides of this door, while every other door stays open.
    RouteHarm harm;
};

/// Every door, by how little closing it would lengthen routes. Doors that are the only way somewhere come
/// last.
std::vector<RankedDoor> rankDoors(const Terrain& terrain, const Progress& progress = {});

/// "routes about 0.3% longer", or "cuts off 234 cells".
std::string toString(const RouteHarm& harm);

} // namespace mapkiln
