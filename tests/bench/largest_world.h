#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// A world whose tables are as large as any: 32 x 32 screens of 32 x 32 cells, no two alike, with as many
/// edge points as L2 allows. Even rows and columns are open, apart from the borders.
Map largestWorld();

} // namespace mapkiln
