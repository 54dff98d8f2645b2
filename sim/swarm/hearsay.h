#pragma once

#include "sim/swarm/mite.h"

#include <algorithm>

namespace mapkiln {

/// Who has the newest record in each cell of a wrapping world, so that a mite need not ask every neighbour.
class Hearsay {
public:
    explicit Hearsay(const Geometry& geometry);

    void clear() { ranks_.fill(0); }
    void listenTo(const Mite& mite) {
        Rank& rank = ranks_[mite.cell + Offset{1, 1}];
        rank =
            std::max(rank, Rank{mite.record.learnt} << kNumberBits | static_cast<MiteNumber>(~mite.number));
    }
    /// After the last has been listened to.
    void carryOverWrap();

    /// Who has the newest record in a mite's cell and the eight round it, if that is newer than its own. Of
    /// equals, the lowest-numbered.
    std::optional<MiteNumber> informantOf(const Mite& mite) const {
        Rank best = 0;
        for (int dy = 0; dy < 3; ++dy) {
            const Rank* row = &ranks_[mite.cell + Offset{0, dy}];
            best = std::max(std::max(best, row[0]), std::max(row[1], row[2]));
        }
        if (best >> kNumberBits > mite.record.learnt) {
            return static_cast<MiteNumber>(~best);
        }
        return std::nullopt;
    }

private:
    /// The tick above the inverted number, so that the greatest is the one to believe.
    using Rank = std::uint64_t;
    static constexpr int kNumberBits = 16;

    /// With a margin of one cell, which repeats the far side.
    Grid<Rank> ranks_;
};

} // namespace mapkiln
