#pragma once

#include "sim/dice.h"
#include "sim/swarm/census.h"
#include "sim/swarm/hearsay.h"
#include "sim/swarm/route_slots.h"
#include "sim/tank.h"

namespace mapkiln {

struct Swarm {
    /// Scattered with the first seed, and counted.
    Swarm(const World& world, Flood& search);

    const Record& recordOf(const Mite& mite) const { return mite.records[currentRecord]; }

    std::vector<Mite> mites;
    /// Which of each mite's two records is current.
    int currentRecord = 0;
    Dice dice{kFirstSeed};
    Census census;
    RouteSlots routeSlots;
    // Working space for one rule at a time; nothing carries over in it.
    Grid<Quarters> claims;
    Hearsay hearsay;
};

// The swarm's rules, a file for each.

/// Restarts the dice and strews the mites over the cells that can be reached from the first start.
void scatter(Swarm& swarm, DiceSeed seed, const World& world, Flood& search);
/// Counts down the dead, and brings back in their nests those whose time is up.
void revive(Swarm& swarm, const World& world);
/// Lets each mite sense the tanks or learn from its neighbours, and so decide where it is going.
void gossip(Swarm& swarm, std::span<const Tank> tanks, const World& world, Tick now);
/// Lets each resting mite choose its next cell, and sets every mite's buttons.
void stepMites(Swarm& swarm, const World& world, Flood& search);

} // namespace mapkiln
