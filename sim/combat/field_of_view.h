#pragma once

#include "bake/map/terrain.h"
#include "sim/angle.h"
#include "sim/swarm/packed_cell.h"

namespace mapkiln {

/// Whether no cell strictly between the two is a wall.
bool isInSight(Cell from, Cell to, const Terrain& terrain);

/// The cells in range that a gunner can see. They are kept while it stays in one cell, which is many ticks.
class FieldOfView {
public:
    struct Sight {
        PackedCell cell;
        Facing bearing;
    };

    std::span<const Sight> from(Cell eye, const Terrain& terrain);
    /// Call after a wall edit.
    void forget() { eye_.reset(); }

    static constexpr int kRange = 12;
    static constexpr int kSide = 2 * kRange + 1;

private:
    std::optional<Cell> eye_;
    std::array<Sight, kSide * kSide> sights_{};
    std::size_t count_ = 0;
};

} // namespace mapkiln
