#pragma once

#include "bake/router/router_tables.h"
#include "bake/router/zones.h"

namespace mapkiln::routing {

/// Chooses every area's exits, and packs them with the areas' shapes into as few bits as they need.
RouterTables packTables(const AreaGraph& areas, const Zones& zones, const Progress& progress);

/// A bound on the size of `RouterTables::choices`, which is quick to find.
std::size_t choiceBytesAtMost(const AreaGraph& areas, const Zones& zones);

} // namespace mapkiln::routing
