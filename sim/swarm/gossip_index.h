#pragma once

#include "sim/swarm/mite.h"

#include <cstring>

namespace mapkiln {

/// Which mite has the newest record in each cell of a wrapping world, so that a mite need not check every
/// neighbour.
class GossipIndex {
public:
    explicit GossipIndex(const Geometry& geometry);

    void clear() { newest_.fill(0); }
    /// Mites must be added in order of number.
    void add(const Mite& mite) {
        const Cell padded = mite.cell + Offset{1, 1};
        const bool isNewer = mite.record.learnt > newest_[padded];
        holders_[padded] = std::array{holders_[padded], mite.number}[static_cast<int>(isNewer)];
        newest_[padded] = std::max(newest_[padded], mite.record.learnt);
    }
    /// Copies each edge into the opposite margin. Call after adding the last mite.
    void wrapMargins();

    /// Returns whether the 3 x 3 cells around a mite hold a record newer than its own. They seldom do.
    bool hasNewerRecord(const Mite& mite) const {
        using Row [[gnu::vector_size(4 * sizeof(Tick))]] = Tick;
        const auto newerIn = [&](int dy) {
            Row row;
            std::memcpy(&row, &newest_[mite.cell + Offset{0, dy}], sizeof row);
            return row > mite.record.learnt;
        };
        const auto newer = newerIn(0) | newerIn(1) | newerIn(2);
        return (newer[0] | newer[1] | newer[2]) != 0;
    }
    /// The mite with the newest record in those cells. Ties go to the lowest number.
    MiteNumber newestRecordHolder(const Mite& mite) const;

private:
    Size world_;
    // Both have a one-cell margin that repeats the opposite edge, and a spare column for 4-wide SIMD loads.
    Grid<Tick> newest_;
    Grid<MiteNumber> holders_;
};

} // namespace mapkiln
