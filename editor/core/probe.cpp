#include "editor/core/probe.h"

#include "bake/paths/route_field.h"

namespace mapkiln {

ProbeReading readProbe(const PathTables& tables, const Probe& probe) {
    ProbeReading reading{
        gameRoute(tables, probe.from, probe.to), shortestRoute(tables.terrain(), probe.from, probe.to), {}};
    if (reading.driven.empty() || reading.shortest.empty()) {
        return {{}, {}, whyNoRoute(tables.terrain(), probe.from, probe.to)};
    }
    // If the game's route is one of several shortest paths, show that one.
    if (reading.driven.size() == reading.shortest.size()) {
        reading.shortest = reading.driven;
    }
    return reading;
}

} // namespace mapkiln
