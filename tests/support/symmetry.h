#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// Bare rooms with a door in each border.
Map symmetricTown(Symmetry symmetry, const Profile& profile = kTankCombat);

/// Says where a map breaks its symmetry or its links, or is empty. It shares no code with the product's own
/// check.
std::string brokenSymmetryOf(const Map& map);

} // namespace mapkiln
