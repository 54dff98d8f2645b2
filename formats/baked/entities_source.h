#pragma once

#include "bake/map/map.h"

namespace mapkiln {

// The part of `placements` that holds a dungeon's entities, as templates for `CWriter`. Each is empty for a
// profile that has no entities.

std::string entityDeclarations(const Map& map);
std::string entityDefinitions(const Map& map);
/// The size of the baked entities and their names, on a machine with 32-bit pointers.
std::size_t entityBytes(const Map& map);

} // namespace mapkiln
