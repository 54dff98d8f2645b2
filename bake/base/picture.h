#pragma once

#include "bake/base/colours.h"
#include "bake/base/grid.h"

namespace mapkiln {

using Picture = Grid<Colour>;

} // namespace mapkiln
