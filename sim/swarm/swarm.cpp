#include "sim/swarm/swarm.h"

namespace mapkiln {

Swarm::Swarm(const World& world, Flood& search)
    : mites(kMiteCount), censusRecords(kMiteCount), occupancy(world.geometry()), routeSlots(world),
      claims(world.geometry().worldSize()), gossipIndex(world.geometry()) {
    scatter(*this, kFirstSeed, world, search);
    countOccupancy(*this);
}

void countOccupancy(Swarm& swarm) {
    swarm.occupancy.clear();
    swarm.claims.fill({});
    swarm.gossipIndex.clear();
    for (Mite& mite : swarm.mites) {
        if (!mite.isAlive()) {
            // The game swaps the two record buffers every tick, even for dead mites, and the hash depends on
            // it.
            std::swap(mite.record, swarm.censusRecords[mite.number]);
            continue;
        }
        swarm.censusRecords[mite.number] = mite.record;
        mite.cell = cellOf(mite.body.position);
        swarm.claims[mite.cell].add(mite.quarter());
        swarm.claims[mite.reserved].add(mite.quarter());
        if (swarm.occupancy.enter(mite)) {
            swarm.gossipIndex.add(mite);
        }
    }
    swarm.gossipIndex.wrapMargins();
}

} // namespace mapkiln
