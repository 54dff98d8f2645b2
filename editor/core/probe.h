#pragma once

#include "bake/derived/paths/path_tables.h"

namespace mapkiln {

/// The two ends of a route that the designer is keeping an eye on.
struct Probe {
    Cell from;
    Cell to;

    bool operator==(const Probe&) const = default;
};

/// Each route is empty if there is none.
struct ProbeReading {
    std::vector<Cell> driven;
    std::vector<Cell> shortest;
    /// Why there is no route, where there is none.
    std::string whyNone;
};

ProbeReading readProbe(const PathTables& tables, const Probe& probe);

} // namespace mapkiln
