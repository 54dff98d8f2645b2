#pragma once

#include "sim/game.h"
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

    const Territory& territory() const { return territory_; }
    Territory& territory() { return territory_; }

private:
    Territory territory_;
    Tiles walls_;
    /// Tanks, then mites. Empty for dead mites.
    std::vector<std::optional<Cell>> lastCells_;
};

} // namespace mapkiln
