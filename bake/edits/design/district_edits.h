#pragma once

#include "bake/map/patch.h"

namespace mapkiln {

/// Adds a district with no cells yet, at `unusedDistrictId`. With flips, it also adds a copy for each, which
/// the symmetry paints, and names each for its side. The patch is empty if there would be too many districts.
Patch addingDistrict(const Map& map, const std::string& name, std::span<const Flip> flips = {});

/// Removes the district and the others of its set, and clears their cells.
Patch removingDistrict(const Map& map, DistrictId id);

} // namespace mapkiln
