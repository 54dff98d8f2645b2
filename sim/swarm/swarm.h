#pragma once

#include "sim/game_random.h"
#include "sim/swarm/gossip_index.h"
#include "sim/swarm/route_slots.h"
#include "sim/tank.h"

namespace mapkiln {

/// In a set of open cells, a neighbour has the bit of its compass number, and the cell itself the next.
constexpr unsigned bitOf(Compass direction) {
    return 1U << number(direction);
}
inline constexpr unsigned kOwnCellBit = 1U << kCompassOrder.size();

struct Swarm {
    /// Scatters the mites with `kFirstSeed` and takes a census. The world must wrap, and be at most
    /// `kMaxSwarmSide` cells a side.
    Swarm(const World& world, Flood& search);

    /// Call after a wall edit.
    void fitTo(const PathTables& tables, const Terrain& before);
    /// Enters a mite in the census, at its cell.
    void enter(MiteNumber mite, const Terrain& terrain);

    Mites mites;
    GameRandom dice{kFirstSeed};
    CellOccupancy occupancy;
    RouteSlots routeSlots;
    GossipIndex gossipIndex;
    /// Which of five cells are open: the cell that the census has the mite in, and its four neighbours.
    MiteField<std::uint16_t> openCells;
    /// The positions as `stepMites` found them. They are kept here so that a tick does not allocate.
    MiteField<std::uint16_t> xBeforeStep;
    MiteField<std::uint16_t> yBeforeStep;
};

// The swarm's rules, one per source file.

/// Reseeds the dice and places the mites at random on cells reachable from the first start.
void scatter(Swarm& swarm, GameSeed seed, const World& world, Flood& search);
/// The census: brings each living mite's cell, `occupancy` and `gossipIndex` up to date.
void takeCensus(Swarm& swarm, const Terrain& terrain);
/// Counts down dead mites' timers, and respawns each at its nest when its timer runs out.
void revive(Swarm& swarm, const World& world);
/// Lets each mite sense the tanks or learn from its neighbours, and so decide where it is going.
void gossip(Swarm& swarm, std::span<const Tank> tanks, const World& world, Tick now);
/// Lets each resting mite choose its next cell, and sets every mite's buttons.
void stepMites(Swarm& swarm, const World& world, Flood& search);
/// Turns and moves every mite by its buttons.
void driveMites(Swarm& swarm, const World& world);

} // namespace mapkiln
