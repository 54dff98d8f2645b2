#pragma once

#include "bake/map/map.h"

#include <string>

namespace mapkiln {

/// Tiled's XML.
std::string writeTmx(const Map& map);

} // namespace mapkiln
