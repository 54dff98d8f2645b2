#pragma once

#include "sim/game_random.h"
#include "sim/swarm/cell_occupancy.h"
#include "sim/swarm/gossip_index.h"
#include "sim/swarm/route_slots.h"
#include "sim/tank.h"

namespace mapkiln {

struct Swarm {
    /// Scatters the mites with `kFirstSeed` and takes a census.
    Swarm(const World& world, Flood& search);

    std::vector<Mite> mites;
    /// Each mite's record at the census. Gossip reads these, so that a record spreads one neighbour per tick.
    std::vector<Record> censusRecords;
    GameRandom dice{kFirstSeed};
    CellOccupancy occupancy;
    RouteSlots routeSlots;
    // These two are rebuilt by every census; nothing in them carries over to the next tick.
    /// The quarters that living mites are in or are stepping to.
    Grid<QuarterSet> claims;
    GossipIndex gossipIndex;
};

// The swarm's rules, one per source file.

/// Reseeds the dice and places the mites at random on cells reachable from the first start.
void scatter(Swarm& swarm, GameSeed seed, const World& world, Flood& search);
/// The census: updates each living mite's cell, and rebuilds `occupancy`, `claims` and `gossipIndex`.
void countOccupancy(Swarm& swarm);
/// Counts down dead mites' timers, and respawns each at its nest when its timer runs out.
void revive(Swarm& swarm, const World& world);
/// Lets each mite sense the tanks or learn from its neighbours, and so decide where it is going.
void gossip(Swarm& swarm, std::span<const Tank> tanks, const World& world, Tick now);
/// Lets each resting mite choose its next cell, and sets every mite's buttons.
void stepMites(Swarm& swarm, const World& world, Flood& search);

} // namespace mapkiln
