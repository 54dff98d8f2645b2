#pragma once

#include "bake/checks/finding.h"
#include "bake/checks/reach.h"

namespace mapkiln {

/// Whether an area is large enough to be where the game is played, beside the world's largest.
constexpr bool isLargeArea(int cells, int largest) {
    return cells >= 12 && 16 * cells >= largest;
}

/// Whether the start is a guess, and some large area cannot be reached from it. Nothing can then be called
/// unreachable.
bool needsStart(const Map& map, const Reach& reach);

/// The warnings that a proof of the map is subject to, and that have not been accepted.
std::vector<Finding> assumptionsOf(const Map& map);

} // namespace mapkiln
