#pragma once

#include "bake/base/progress.h"
#include "bake/paths/flood.h"

namespace mapkiln {

/// The two cells of a region that are furthest apart.
struct Diameter {
    Steps steps = 0;
    Cell from;
    Cell to;
    /// False if the search gave up, as it does in a huge, featureless world. `steps` is then a lower bound.
    bool isExact = true;
};

Diameter diameterOf(const Terrain& terrain, Cell inRegion, const Progress& progress = {});

} // namespace mapkiln
