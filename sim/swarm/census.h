#pragma once

#include "sim/swarm/mite.h"

namespace mapkiln {

/// Which mite is in each quarter of each cell. A mite killed since it was taken stays entered.
class Census {
public:
    explicit Census(const Geometry& geometry)
        : geometry_(geometry), entries_(geometry.worldSize(), kVacant) {}

    /// Takes each living mite's cell from its position, and enters them afresh.
    void take(std::span<Mite> mites);
    /// Of mites in one quarter, all but the lowest-numbered are left out.
    void enter(const Mite& mite);

    Quarters taken(Cell cell) const;
    int crowd(Cell cell) const;
    bool holds(const Mite& mite) const { return entries_[mite.cell][mite.quarter()] == mite.number; }
    std::optional<MiteNumber> lowestIn(Cell cell) const {
        const Entries& here = entries_[cell];
        const MiteNumber lowest = std::min(std::min(here[0], here[1]), std::min(here[2], here[3]));
        return lowest == kNobody ? std::nullopt : std::optional(lowest);
    }

    /// Visits the mites of the cells row by row, and by quarter within a cell. The cells may run over the
    /// wrap.
    template <typename Visit>
    void forEachIn(const CellRect& rawCells, Visit visit) const {
        for (const Cell raw : rawCells) {
            if (const std::optional<Cell> cell = geometry_.locate(raw)) {
                for (const MiteNumber mite : entries_[*cell]) {
                    if (mite != kNobody) {
                        visit(mite);
                    }
                }
            }
        }
    }

private:
    using Entries = std::array<MiteNumber, kQuarters>;
    static constexpr MiteNumber kNobody = 0xFFFF;
    static constexpr Entries kVacant{kNobody, kNobody, kNobody, kNobody};

    Geometry geometry_;
    Grid<Entries> entries_;
};

} // namespace mapkiln
