#pragma once

#include "sim/swarm/mite_lanes.h"

namespace mapkiln {

/// Which mite is in each quarter of each cell, and which quarters mites are stepping to. Few mites change
/// cell in a tick, so it is updated rather than rebuilt. A mite killed since the census stays listed.
///
/// Of several mites in one quarter only the lowest is listed. The others wait behind it in a sorted linked
/// list.
class CellOccupancy {
public:
    /// Higher than any mite's number.
    static constexpr MiteNumber kNobody = 0xFFFF;

    explicit CellOccupancy(const Geometry& geometry)
        : geometry_(geometry), entries_(geometry.worldSize(), {kNobody, kNobody, kNobody, kNobody}),
          quarters_(geometry.worldSize()) {}

    /// Where each mite was entered, or no cell.
    const MiteField<PackedCell>& places() const { return places_; }
    void enter(MiteNumber mite, PackedCell cell) {
        MiteNumber& link = linkTo(mite, cell);
        behind_[mite] = link;
        link = mite;
        quarters_[cell].occupied.add(quarterOf(mite));
        places_[mite] = cell;
    }
    /// Returns the mite that is now listed in that quarter, or `kNobody`.
    MiteNumber leave(MiteNumber mite) {
        const PackedCell cell = places_[mite];
        linkTo(mite, cell) = behind_[mite];
        places_[mite] = PackedCell::None;
        const MiteNumber listed = entries_[cell][quarterOf(mite)];
        if (listed == kNobody) {
            quarters_[cell].occupied.remove(quarterOf(mite));
        }
        return listed;
    }

    /// The cell whose quarter each mite has reserved, or no cell.
    const MiteField<PackedCell>& reservations() const { return reservations_; }
    /// The quarter must be unclaimed, so no two mites hold the same one.
    void reserve(MiteNumber mite, PackedCell cell) {
        assert(!claims(cell).has(quarterOf(mite)) && reservations_[mite] == PackedCell::None);
        quarters_[cell].reserved.add(quarterOf(mite));
        reservations_[mite] = cell;
    }
    void release(MiteNumber mite) {
        quarters_[reservations_[mite]].reserved.remove(quarterOf(mite));
        reservations_[mite] = PackedCell::None;
    }

    /// The quarters that mites are in or are stepping to.
    QuarterSet claims(PackedCell cell) const { return quarters_[cell].occupied | quarters_[cell].reserved; }
    int crowd(PackedCell cell) const { return quarters_[cell].occupied.count(); }
    /// The lowest mite number in the cell, or `kNobody` if it is empty.
    MiteNumber lowestIn(PackedCell cell) const {
        const Entries& here = entries_[cell];
        return std::min(std::min(here[0], here[1]), std::min(here[2], here[3]));
    }

    /// Visits the mites row by row, and by quarter within a cell. The rectangle may cross the world's edge.
    template <typename Visit>
    void forEachIn(const CellRect& rawCells, Visit visit) const {
        for (const Cell raw : rawCells) {
            for (const MiteNumber mite : entries_[pack(geometry_.wrap(raw))]) {
                if (mite != kNobody) {
                    visit(mite);
                }
            }
        }
    }

    /// Visits every mite that is entered in the cell, whether it is listed or waits behind another.
    template <typename Visit>
    void forEachEnteredIn(PackedCell cell, Visit visit) const {
        for (unsigned occupied = quarters_[cell].occupied.bits(); occupied != 0; occupied &= occupied - 1) {
            for (MiteNumber mite = entries_[cell][std::countr_zero(occupied)]; mite != kNobody;
                 mite = behind_[mite]) {
                visit(mite);
            }
        }
    }

    /// `forEachIn` for a block, through a bit mask of its 36 quarters, so that it branches on none of them.
    template <typename Visit>
    void forEachIn(const CellBlock& block, Visit visit) const {
        std::array<PackedCell, CellBlock::kCount> cells;
        std::uint64_t occupied = 0;
        for (int index = 0; index < CellBlock::kCount; ++index) {
            cells[index] = block[index];
            occupied |= std::uint64_t{quarters_[cells[index]].occupied.bits()} << (index * kQuarters);
        }
        for (; occupied != 0; occupied &= occupied - 1) {
            const unsigned bit = std::countr_zero(occupied);
            visit(entries_[cells[bit / kQuarters]][bit % kQuarters]);
        }
    }

private:
    using Entries = std::array<MiteNumber, kQuarters>;
    struct Quarters {
        QuarterSet occupied;
        QuarterSet reserved;
    };

    /// The link that leads to the mite's place in its quarter's list.
    MiteNumber& linkTo(MiteNumber mite, PackedCell cell) {
        MiteNumber* link = &entries_[cell][quarterOf(mite)];
        while (*link < mite) {
            link = &behind_[*link];
        }
        return *link;
    }

    Geometry geometry_;
    PackedGrid<Entries> entries_;
    PackedGrid<Quarters> quarters_;
    MiteField<MiteNumber> behind_;
    MiteField<PackedCell> places_{PackedCell::None};
    MiteField<PackedCell> reservations_{PackedCell::None};
};

} // namespace mapkiln
