#pragma once

#include "bake/map/terrain.h"

#include <bit>

namespace mapkiln {

/// The open cells on one side of a screen, and those that face it, as a bit for each cell.
class SideOpenings {
public:
    SideOpenings(const Terrain& terrain, Screen screen, Compass side);

    /// A crossing is an open cell that faces an open cell.
    int countCrossings() const { return std::popcount(open_ & facing_); }

    /// Visits the cell of each crossing, with the cell that it faces.
    template <typename Visit>
    void forEachCrossing(Visit visit) const {
        for (Bits rest = open_ & facing_; rest != 0; rest &= rest - 1) {
            const Cell cell = cellAt(std::countr_zero(rest));
            visit(cell, cell + across_);
        }
    }

    /// Each unbroken run of open cells that face walls, or the edge of a bounded world.
    std::vector<std::vector<Cell>> runsFacingWalls() const;

private:
    using Bits = std::uint32_t;
    static_assert(kMaxSide <= 32);

    Cell cellAt(int place) const { return first_ + Offset{along_.dx * place, along_.dy * place}; }

    Cell first_;
    Offset along_;
    Offset across_;
    Bits open_ = 0;
    Bits facing_ = 0;
};

} // namespace mapkiln
