#pragma once

#include "sim/game.h"
#include "sim/territory/territory.h"

namespace mapkiln {

/// A territory of a world's own cells, on which walls take no paint.
Territory territoryOf(const Terrain& terrain, const HeightMap& heightMap);

/// Watches a game. On entering a cell, a tank paints orange round it and a mite paints that cell blue.
class TerritoryWatch {
public:
    explicit TerritoryWatch(const Game& game);

    /// Call after each tick.
    void observe(const Game& game);

    const Territory& territory() const { return territory_; }
    Territory& territory() { return territory_; }

private:
    Territory territory_;
    Tiles walls_;
    /// Tanks, then mites. Nothing for the dead.
    std::vector<std::optional<Cell>> lastCells_;
};

} // namespace mapkiln
