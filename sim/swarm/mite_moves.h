#pragma once

#include "sim/swarm/mites.h"

#include <span>
#include <vector>

namespace mapkiln {

/// A dead mite has no cell.
struct MiteMove {
    MiteNumber mite;
    PackedCell from;
    PackedCell onto;
};

/// Lets code that watches a game visit only the few mites that changed cell in a tick.
class MiteMoves {
public:
    /// Lists the mites whose cell differs from that of the last call. Before the first, no mite has a cell.
    void update(const Mites& mites) {
        moves_.clear();
        MiteSet::fromGroups([&](MiteGroup group) {
            const MiteLanes cell = mites.x[group] / kSubcells + mites.y[group] / kSubcells * kPackedRow;
            return cells_[group] != (cell | inLanes(~mites.areAlive(group), PackedCell::None));
        }).forEach([&](MiteNumber mite) {
            const PackedCell onto =
                mites.isAlive(mite) ? pack(cellOf(mites.position(mite))) : PackedCell::None;
            moves_.push_back({mite, std::exchange(cells_[mite], onto), onto});
        });
    }

    /// In order of number.
    std::span<const MiteMove> list() const { return moves_; }

private:
    MiteField<PackedCell> cells_{PackedCell::None};
    std::vector<MiteMove> moves_;
};

} // namespace mapkiln
