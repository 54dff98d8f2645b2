#pragma once

#include "bake/base/random.h"
#include "bake/map/map.h"

#include <set>

namespace mapkiln {

/// A breadth-first search of every cell with every set of things taken and opened, which the proof is held
/// to. It shares no code with it. The map may have at most 64 entities, and its start must be open.
struct TextbookDungeon {
    explicit TextbookDungeon(const Map& map);

    std::set<Cell> reachable;
    std::optional<int> steps;
    std::optional<int> softLockSteps;
    std::size_t stateCount = 0;
};

/// The benchmark's world, of 16 x 11 cells to a screen. Each dungeon is a tree of rooms with `doors`
/// small-key doors, as many keys and a prize, and is entered by stairs. Other items open gates in the
/// overworld.
struct AdventureRecipe {
    Size screens = {16, 8};
    int dungeons = 3;
    int doors = 8;
    int otherItems = 13;
    /// Whether one dungeon's keys fit another's doors.
    bool sharesKeys = false;
    /// Whether keys lie so that no order of opening doors wastes one.
    bool isFair = true;
    /// Whether a one-way warp drops the player behind the first dungeon's doors.
    bool hasPit = false;
};

Map adventureWorld(const AdventureRecipe& recipe, Seed seed);

} // namespace mapkiln
