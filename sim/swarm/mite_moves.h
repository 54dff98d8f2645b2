#pragma once

#include "sim/swarm/mites.h"

namespace mapkiln {

/// Lets code that watches a game visit only the few mites that changed cell in a tick.
class MiteMoves {
public:
    /// Calls `visit(mite, from, onto)`, in order of number, for each mite whose cell differs from that of the
    /// last call. A dead mite has no cell, and before the first call no mite has one.
    template <typename Visit>
    void forEachSinceLast(const Mites& mites, Visit visit) {
        MiteSet::fromGroups([&](MiteGroup group) {
            const MiteLanes cell = mites.x[group] / kSubcells + mites.y[group] / kSubcells * kPackedRow;
            return cells_[group] != (cell | inLanes(~mites.areAlive(group), PackedCell::None));
        }).forEach([&](MiteNumber mite) {
            const PackedCell onto =
                mites.isAlive(mite) ? pack(cellOf(mites.position(mite))) : PackedCell::None;
            visit(mite, std::exchange(cells_[mite], onto), onto);
        });
    }

private:
    MiteField<PackedCell> cells_{PackedCell::None};
};

} // namespace mapkiln
