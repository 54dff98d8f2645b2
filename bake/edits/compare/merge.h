#pragma once

#include "bake/map/map.h"

namespace mapkiln {

struct Merge {
    /// Conflicts are resolved in favour of ours.
    Map map;
    /// One line for each thing that the two sides changed in different ways.
    std::vector<std::string> conflicts;
};

/// Three-way merge, cell by cell and setting by setting. A cell is either wall or open, so walls never
/// conflict.
Merge mergeMaps(const Map& base, const Map& ours, const Map& theirs);

/// Returns false if both sides changed, and one has another shape or has its levels elsewhere. The merge then
/// reports one conflict and keeps ours.
bool canMerge(const Map& base, const Map& ours, const Map& theirs);

} // namespace mapkiln
