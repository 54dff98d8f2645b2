#pragma once

#include "sim/swarm/cell_occupancy.h"
#include "sim/swarm/mite_set.h"

#include <utility>

namespace mapkiln {

/// Each mite's record as of the census. Gossip reads these, so that a record spreads one neighbour per tick.
///
/// For each cell it also keeps an upper bound on how new the records in the 3 x 3 cells around are, so that
/// most mites need not look at their neighbours. A bound rises when a record arrives, and falls only when a
/// search finds it too high.
class GossipIndex {
public:
    explicit GossipIndex(Size world) : world_(world), records_(kMiteCount), bounds_(world) {}

    Record& recordOf(MiteNumber mite) { return records_[mite]; }

    /// Call when a mite enters a cell or becomes listed in it, or its record changes.
    void announce(MiteNumber mite, PackedCell cell, const CellOccupancy& occupancy);
    /// The mites that `mayHaveNewer` may have come to hold for since the last call.
    MiteSet takeListeners() { return std::exchange(listeners_, {}); }

    bool mayHaveNewer(PackedCell cell, Tick learnt) const { return bounds_[cell] > learnt; }
    /// The newest record in the 3 x 3 cells around. Ties go to the lowest mite number.
    Record newestAround(PackedCell cell, const CellOccupancy& occupancy);

private:
    Size world_;
    std::vector<Record> records_;
    PackedGrid<Tick> bounds_;
    MiteSet listeners_;
};

} // namespace mapkiln
