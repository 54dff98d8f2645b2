#include "sim/swarm/swarm.h"

namespace mapkiln {

Swarm::Swarm(const World& world, Flood& search)
    : mites(kMiteCount), toldRecords(kMiteCount), occupancy(world.geometry()), routeSlots(world),
      claims(world.geometry().worldSize()), hearsay(world.geometry()) {
    scatter(*this, kFirstSeed, world, search);
    countOccupancy(*this);
}

void countOccupancy(Swarm& swarm) {
    swarm.occupancy.clear();
    swarm.claims.fill({});
    swarm.hearsay.clear();
    for (Mite& mite : swarm.mites) {
        if (!mite.isAlive()) {
            // The game exchanges a mite's two records every tick, dead or alive, and its hash shows that.
            std::swap(mite.record, swarm.toldRecords[mite.number]);
            continue;
        }
        swarm.toldRecords[mite.number] = mite.record;
        mite.cell = cellOf(mite.body.position);
        swarm.claims[mite.cell].add(mite.quarter());
        swarm.claims[mite.reserved].add(mite.quarter());
        if (swarm.occupancy.enter(mite)) {
            swarm.hearsay.listenTo(mite);
        }
    }
    swarm.hearsay.carryOverWrap();
}

} // namespace mapkiln
