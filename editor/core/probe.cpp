#include "editor/core/probe.h"

#include "bake/baker/player_routes.h"

namespace mapkiln {

ProbeReading readProbe(const Baker& baked, const Probe& probe) {
    const PlayerRoutes routes = playerRoutes(baked.map(), baked.tables(), probe.from, probe.to);
    if (!routes.driven.exists()) {
        return {{}, {}, routes.whyNone};
    }
    ProbeReading reading{routes.driven.cells, routes.shortest.cells, {}};
    // If the game's route is one of several shortest paths, show that one.
    if (reading.driven.size() == reading.shortest.size()) {
        reading.shortest = reading.driven;
    }
    return reading;
}

} // namespace mapkiln
