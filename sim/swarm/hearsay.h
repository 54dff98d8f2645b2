#pragma once

#include "sim/swarm/census.h"

namespace mapkiln {

/// Who has the newest record in each cell of a wrapping world, so that a mite need not ask every neighbour.
class Hearsay {
public:
    struct Source {
        MiteNumber mite = 0;
        Tick learnt = 0;
    };

    explicit Hearsay(const Geometry& geometry);

    /// Listens to the mites that the census has entered.
    void gather(std::span<const Mite> mites, int currentRecord, const Census& census);

    /// The newest in a cell and the eight round it. Of equals, the lowest-numbered.
    Source newestAround(Cell cell) const {
        Rank best = 0;
        for (int dy = 0; dy < 3; ++dy) {
            const Rank* row = &ranks_[cell + Offset{0, dy}];
            best = std::max(std::max(best, row[0]), std::max(row[1], row[2]));
        }
        return {static_cast<MiteNumber>(~best), static_cast<Tick>(best >> kNumberBits)};
    }

private:
    /// The tick above the inverted number, so that the greatest is the one to believe.
    using Rank = std::uint64_t;
    static constexpr int kNumberBits = 16;

    /// With a margin of one cell, which repeats the far side.
    Grid<Rank> ranks_;
};

} // namespace mapkiln
