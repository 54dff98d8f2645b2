#pragma once

#include "bake/map/map.h"

namespace mapkiln {

// Under a symmetry, starts and nests stand in sets of two or four. The game fixes their number, so some may
// be left over: three of 63 nests, or the one start of a walker. Those are the spares.

/// The starts or nests that are in no complete set, in the order of their numbers. Empty without a symmetry.
std::vector<EntityId> unmatched(const Entities& entities, EntityType type, Symmetry symmetry,
                                const CellRect& space);
std::vector<EntityId> unmatched(const Map& map, EntityType type);

/// "63 nests make 15 sets of 4, and 3 are spare". Empty if the map has no symmetry, or the nests divide
/// evenly.
std::string describeSpareNests(const Map& map);

} // namespace mapkiln
