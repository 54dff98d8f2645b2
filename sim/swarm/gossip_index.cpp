#include "sim/swarm/gossip_index.h"

namespace mapkiln {

void GossipIndex::announce(MiteNumber mite, PackedCell cell, const CellOccupancy& occupancy) {
    const Tick learnt = records_[mite].learnt;
    if (bounds_[cell] > learnt) {
        listeners_.add(mite);
    }
    if (learnt == 0) {
        return;
    }
    const CellBlock block(cell, world_);
    for (int index = 0; index < CellBlock::kCount; ++index) {
        if (Tick& bound = bounds_[block[index]]; bound < learnt) {
            bound = learnt;
            occupancy.forEachEnteredIn(block[index], [&](MiteNumber listener) { listeners_.add(listener); });
        }
    }
}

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
