#include "sim/swarm/swarm.h"

namespace mapkiln {

void revive(Swarm& swarm, const World& world) {
    Mites& mites = swarm.mites;
    const MiteSet due = MiteSet::fromGroups([&](MiteGroup group) {
        const MiteLanes timer = mites.deadTimer[group];
        mites.deadTimer.set(group, timer > 1, timer - 1);
        return timer == 1;
    });
    due.forEach([&](MiteNumber mite) {
        const Cell nest = world.setup.nests[nestOf(mite)];
        if (swarm.occupancy.claims(pack(nest)).hasRoomFor(quarterOf(mite), world.tunables().crowdCap)) {
            mites.spawn(mite, nest, Angle{});
            swarm.gossipIndex.recordOf(mite) = {};
            swarm.enter(mite, world.terrain());
        }
    });
}

} // namespace mapkiln
