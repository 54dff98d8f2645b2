#pragma once

#include "sim/swarm/mite.h"

#include <algorithm>

namespace mapkiln {

/// The census: which mite is in each quarter of each cell. A mite killed since the census stays listed.
class CellOccupancy {
public:
    /// Higher than any mite's number.
    static constexpr MiteNumber kNobody = 0xFFFF;

    explicit CellOccupancy(const Geometry& geometry)
        : geometry_(geometry), entries_(geometry.worldSize(), kVacant) {}

    void clear() { entries_.fill(kVacant); }
    /// Adds a mite and returns whether it is listed. Only the first mite in each quarter is.
    bool enter(const Mite& mite) {
        MiteNumber& entry = entries_[mite.cell][mite.quarter()];
        if (entry == kNobody) {
            entry = mite.number;
        }
        return entry == mite.number;
    }

    int crowd(Cell cell) const {
        return kQuarters -
               static_cast<int>(std::count(entries_[cell].begin(), entries_[cell].end(), kNobody));
    }
    /// The lowest mite number in the cell, or `kNobody` if it is empty.
    MiteNumber lowestIn(Cell cell) const {
        const Entries& here = entries_[cell];
        return std::min(std::min(here[0], here[1]), std::min(here[2], here[3]));
    }

    /// Visits the mites row by row, and by quarter within a cell. The rectangle may cross the world's edge.
    template <typename Visit>
    void forEachIn(const CellRect& rawCells, Visit visit) const {
        for (const Cell raw : rawCells) {
            for (const MiteNumber mite : entries_[geometry_.wrap(raw)]) {
                if (mite != kNobody) {
                    visit(mite);
                }
            }
        }
    }

private:
    using Entries = std::array<MiteNumber, kQuarters>;

    static constexpr Entries kVacant{kNobody, kNobody, kNobody, kNobody};

    Geometry geometry_;
    Grid<Entries> entries_;
};

} // namespace mapkiln
