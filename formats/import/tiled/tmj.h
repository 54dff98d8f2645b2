#pragma once

#include "bake/map/map.h"

#include <string>

namespace mapkiln {

/// Tiled's JSON.
std::string writeTmj(const Map& map);

} // namespace mapkiln
