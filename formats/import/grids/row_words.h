#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// The body of a C array with a word for each row of each screen. Bit c is set where column c is a wall.
std::string rowWords(const Terrain& terrain);

/// Tank Combat's `map_data.c`.
std::string stockMapSource(const Map& map);

} // namespace mapkiln
