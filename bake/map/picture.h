#pragma once

#include "bake/map/colours.h"
#include "bake/map/grid.h"

namespace mapkiln {

using Picture = Grid<Colour>;

} // namespace mapkiln
