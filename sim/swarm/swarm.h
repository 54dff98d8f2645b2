#pragma once

#include "sim/game_random.h"
#include "sim/swarm/cell_occupancy.h"
#include "sim/swarm/gossip_index.h"
#include "sim/swarm/route_slots.h"
#include "sim/tank.h"

namespace mapkiln {

struct Swarm {
    /// Scattered with the first seed, and counted.
    Swarm(const World& world, Flood& search);

    std::vector<Mite> mites;
    /// Each mite's record as it was at the census. Gossip reads these, so that news moves one neighbour a
    /// tick.
    std::vector<Record> toldRecords;
    GameRandom dice{kFirstSeed};
    CellOccupancy occupancy;
    RouteSlots routeSlots;
    // These two are taken with the census, and nothing in them carries over to the next tick.
    /// The quarters that living mites are in or are stepping to.
    Grid<Quarters> claims;
    GossipIndex hearsay;
};

// The swarm's rules, a file for each.

/// Restarts the dice and strews the mites over the cells that can be reached from the first start.
void scatter(Swarm& swarm, GameSeed seed, const World& world, Flood& search);
/// Takes each living mite's cell from its position, and enters it afresh in the census, claims and hearsay.
void countOccupancy(Swarm& swarm);
/// Counts down the dead, and brings back in their nests those whose time is up.
void revive(Swarm& swarm, const World& world);
/// Lets each mite sense the tanks or learn from its neighbours, and so decide where it is going.
void gossip(Swarm& swarm, std::span<const Tank> tanks, const World& world, Tick now);
/// Lets each resting mite choose its next cell, and sets every mite's buttons.
void stepMites(Swarm& swarm, const World& world, Flood& search);

} // namespace mapkiln
