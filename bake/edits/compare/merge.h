#pragma once

#include "bake/map/map.h"

namespace mapkiln {

struct Merge {
    /// Where there is a conflict it has our side.
    Map map;
    /// One line for each thing that the two sides changed in different ways.
    std::vector<std::string> conflicts;
};

/// Takes each side's changes to the base, cell by cell and setting by setting. A cell has only two states,
/// so walls never conflict.
Merge mergeMaps(const Map& base, const Map& ours, const Map& theirs);

/// False if both sides have changed and one has another shape. A merge is then one conflict, and keeps ours.
bool canMerge(const Map& base, const Map& ours, const Map& theirs);

} // namespace mapkiln
