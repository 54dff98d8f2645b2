#include "sim/swarm/gossip_index.h"

namespace mapkiln {

Record GossipIndex::newestAround(PackedCell cell, const CellOccupancy& occupancy) {
    // The tick is in the high bits and the number is inverted, so the maximum is the newest record, then the
    // lowest mite number.
    std::uint64_t best = 0;
    occupancy.forEachIn(CellBlock(cell, world_), [&](MiteNumber mite) {
        best = std::max(best, std::uint64_t{records_[mite].learnt} << 16 | static_cast<MiteNumber>(~mite));
    });
    const Record newest = best == 0 ? Record{} : records_[static_cast<MiteNumber>(~best)];
    bounds_[cell] = newest.learnt;
    return newest;
}

} // namespace mapkiln
