#pragma once

#include "bake/router/router_tables.h"
#include "bake/router/zones.h"

namespace mapkiln::routing {

/// Chooses every area's exits, and packs them with the areas' shapes into as few bits as they need.
RouterTables packTables(const AreaGraph& areas, const Zones& zones, const Progress& progress);

/// Two bit planes for each screen: the fences on the east side of each cell, and then on the south side.
void packFences(const Terrain& terrain, RouterTables& tables);

/// Leaves out the steps within one part, which the router goes round.
RouterTables::OneWay packOneWaySteps(std::span<const OneWayStep> steps, const Partition& partition,
                                     const Zones& zones);

/// A bound on the size of `RouterTables::choices`, which is quick to find.
std::size_t choiceBytesAtMost(const AreaGraph& areas, const Zones& zones);

} // namespace mapkiln::routing
