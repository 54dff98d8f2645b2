#include "sim/swarm/swarm.h"

namespace mapkiln {

void revive(Swarm& swarm, const World& world) {
    for (Mite& mite : swarm.mites) {
        if (mite.isAlive()) {
            continue;
        }
        if (mite.deadTimer > 1) {
            --mite.deadTimer;
            continue;
        }
        const Cell nest = world.setup.nests[mite.nest()];
        if (swarm.claims[nest].hasRoomFor(mite.quarter(), world.tunables().crowdCap)) {
            mite = Mite::fresh(mite.number, nest, Angle{});
            swarm.censusRecords[mite.number] = {};
            swarm.occupancy.enter(mite);
            swarm.claims[nest].add(mite.quarter());
        }
    }
}

} // namespace mapkiln
