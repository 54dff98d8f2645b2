#pragma once

#include "bake/map/style.h"

#include <span>

namespace mapkiln {

/// The styles that Mapkiln comes with. A map takes a copy of each that it is painted with.
std::span<const Style> builtInStyles();

/// A style for each built-in paint mesh and each of the game's buildings, which gives a cell that mesh alone.
std::span<const Style> singleMeshStyles();

} // namespace mapkiln
