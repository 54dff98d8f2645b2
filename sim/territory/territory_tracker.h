#pragma once

#include "sim/game.h"
#include "sim/swarm/mite_moves.h"
#include "sim/territory/territory.h"

namespace mapkiln {

/// Creates a territory on the world's own grid, with walls unpaintable.
Territory territoryOf(const Terrain& terrain, const HeightMap& heightMap);

/// Paints territory as a game runs. On entering a cell, a tank paints orange around it and a mite paints that
/// cell blue.
class TerritoryTracker {
public:
    explicit TerritoryTracker(const Game& game);

    /// Call after each tick.
    void observe(const Game& game);

    /// Those of the last tick observed. In the first, every living mite enters its cell.
    std::span<const MiteMove> miteMoves() const { return miteMoves_.list(); }

    const Territory& territory() const { return territory_; }
    Territory& territory() { return territory_; }

private:
    Territory territory_;
    Tiles walls_;
    /// Empty before the first tick.
    std::vector<std::optional<Cell>> tankCells_;
    MiteMoves miteMoves_;
    /// Used within `observe`, and kept for its capacity.
    std::vector<Cell> entered_;
};

} // namespace mapkiln
