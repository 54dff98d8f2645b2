#include "sim/swarm/swarm.h"

namespace mapkiln {

Swarm::Swarm(const World& world, Flood& search)
    : mites(kMiteCount), census(world.geometry()), routeSlots(world), claims(world.geometry().worldSize()),
      hearsay(world.geometry()) {
    scatter(*this, kFirstSeed, world, search);
    census.take(mites);
}

} // namespace mapkiln
