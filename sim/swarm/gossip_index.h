#pragma once

#include "sim/swarm/mite.h"

#include <cstring>

namespace mapkiln {

/// Who has the newest record in each cell of a wrapping world, so that a mite need not ask every neighbour.
class GossipIndex {
public:
    explicit GossipIndex(const Geometry& geometry);

    void clear() { newest_.fill(0); }
    /// In the order of their numbers.
    void listenTo(const Mite& mite) {
        const Cell place = mite.cell + Offset{1, 1};
        const bool isNewer = mite.record.learnt > newest_[place];
        tellers_[place] = std::array{tellers_[place], mite.number}[static_cast<int>(isNewer)];
        newest_[place] = std::max(newest_[place], mite.record.learnt);
    }
    /// After the last has been listened to.
    void carryOverWrap();

    /// Whether a record in a mite's cell or the eight round it is newer than its own. It seldom is.
    bool hasNewsFor(const Mite& mite) const {
        using Row [[gnu::vector_size(4 * sizeof(Tick))]] = Tick;
        const auto newerIn = [&](int dy) {
            Row row;
            std::memcpy(&row, &newest_[mite.cell + Offset{0, dy}], sizeof row);
            return row > mite.record.learnt;
        };
        const auto newer = newerIn(0) | newerIn(1) | newerIn(2);
        return (newer[0] | newer[1] | newer[2]) != 0;
    }
    /// Who has the newest of them. Of equals, the lowest-numbered.
    MiteNumber informantOf(const Mite& mite) const;

private:
    Size world_;
    // Both have a margin of one cell, which repeats the far side, and a column to spare for reading in fours.
    Grid<Tick> newest_;
    Grid<MiteNumber> tellers_;
};

} // namespace mapkiln
