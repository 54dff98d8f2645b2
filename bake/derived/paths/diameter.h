#pragma once

#include "bake/base/progress.h"
#include "bake/derived/paths/flood.h"

namespace mapkiln {

/// The two cells of a region that are furthest apart.
struct Diameter {
    Steps steps = 0;
    Cell from;
    Cell to;
    /// In a huge and featureless world the search gives up, and the truth may be more.
    bool isExact = true;
};

Diameter diameterOf(const Terrain& terrain, Cell inRegion, const Progress& progress = {});

} // namespace mapkiln
