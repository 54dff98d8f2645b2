#include "sim/swarm/swarm.h"

namespace mapkiln {

namespace {

/// A nest's taken quarters are those entered there and those of mites on their way in.
void markTakenQuarters(Swarm& swarm, const World& world) {
    swarm.claims.fill({});
    for (const Cell nest : world.setup.nests) {
        swarm.claims[nest] = swarm.census.taken(nest);
    }
    for (const Mite& mite : swarm.mites) {
        if (mite.isAlive() && !mite.isAtRest()) {
            swarm.claims[mite.reserved].add(mite.quarter());
        }
    }
}

} // namespace

void revive(Swarm& swarm, const World& world) {
    bool isMarked = false;
    for (Mite& mite : swarm.mites) {
        if (mite.isAlive()) {
            continue;
        }
        if (mite.deadTimer > 1) {
            --mite.deadTimer;
            continue;
        }
        if (!std::exchange(isMarked, true)) {
            markTakenQuarters(swarm, world);
        }
        const Cell nest = world.setup.nests[mite.nest()];
        if (swarm.claims[nest].hasRoomFor(mite.quarter(), world.tunables().crowdCap)) {
            mite = Mite::fresh(mite.number, nest, Angle{});
            swarm.census.enter(mite);
            swarm.claims[nest].add(mite.quarter());
        }
    }
}

} // namespace mapkiln
