#pragma once

#include "bake/map/map.h"

#include <set>

namespace mapkiln {

/// A breadth-first search of every cell with every set of things taken and opened and of flags, which the
/// proof is held to. It shares no code with it. The map may have at most 64 entities, and its start must be
/// open.
struct TextbookDungeon {
    explicit TextbookDungeon(const Map& map);

    std::set<Cell> reachable;
    std::optional<int> steps;
    std::optional<int> softLockSteps;
    std::size_t stateCount = 0;
};

} // namespace mapkiln
