#pragma once

#include "bake/map/copies.h"
#include "bake/paths/doors.h"
#include "bake/paths/sampled_routes.h"

namespace mapkiln {

struct RankedDoor {
    Door door;
    /// The harm of walling both sides of this door and its copies, while every other door stays open.
    RouteHarm harm;
};

/// Every door, by how little closing it would lengthen routes. A door into a nook counts by the nook's
/// share of the floor, and doors that are the only way to anything larger come last. Of doors that are
/// copies, only the first is listed.
std::vector<RankedDoor> rankDoors(const Terrain& terrain, const Progress& progress = {},
                                  const Copies& copies = {});

/// "routes about 0.3% longer", or "cuts off 234 cells".
std::string toString(const RouteHarm& harm);

} // namespace mapkiln
