#pragma once

#include "bake/base/random.h"
#include "bake/map/map.h"

namespace mapkiln {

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
    /// Whether each dungeon also has two crystal flags, each with two crystals and a gate of either colour,
    /// and four doors that shut behind the player until a lever beyond is pulled.
    bool hasSwitches = false;
};

Map adventureWorld(const AdventureRecipe& recipe, Seed seed);

} // namespace mapkiln
