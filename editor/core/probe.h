#pragma once

#include "bake/baker/baker.h"

namespace mapkiln {

/// The two ends of the route that the probe tool shows.
struct Probe {
    Cell from;
    Cell to;

    bool operator==(const Probe&) const = default;
};

/// Each route is empty if there is none.
struct ProbeReading {
    std::vector<Cell> driven;
    std::vector<Cell> shortest;
    /// The reason, if there is no route.
    std::string whyNone;

    bool operator==(const ProbeReading&) const = default;
};

ProbeReading readProbe(const Baker& baked, const Probe& probe);

} // namespace mapkiln
