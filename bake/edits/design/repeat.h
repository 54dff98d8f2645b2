#pragma once

#include "bake/map/patch.h"

namespace mapkiln {

/// Repeats a patch in every copy that the map's symmetry and linked screens make. This is all that a tool or
/// a fix needs in order to follow them, for every layer and every type of entity.
///
/// Where a patch overlaps its own copy, the first of `leading` (in raw coordinates) decides, and otherwise
/// the first change. Returns nothing if copies of entities would clash. A patch that changes the shape, or
/// any setting but the styles, is about the whole map, and is returned as it is.
std::optional<Patch> repeated(const Map& map, const Patch& patch, std::span<const Cell> leading = {});

/// The settings with no symmetry and no linked screens, for planning an edit that is not to be repeated.
Settings withoutCopies(Settings settings);

} // namespace mapkiln
