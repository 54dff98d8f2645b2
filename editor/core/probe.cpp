#include "editor/core/probe.h"

#include "bake/derived/paths/route_field.h"

namespace mapkiln {

ProbeReading readProbe(const PathTables& tables, const Probe& probe) {
    ProbeReading reading{
        gameRoute(tables, probe.from, probe.to), shortestRoute(tables.terrain(), probe.from, probe.to), {}};
    if (reading.driven.empty() || reading.shortest.empty()) {
        return {{}, {}, whyNoRoute(tables.terrain(), probe.from, probe.to)};
    }
    // Of several shortest ways, the game's own is the one to show.
    if (reading.driven.size() == reading.shortest.size()) {
        reading.shortest = reading.driven;
    }
    return reading;
}

} // namespace mapkiln
