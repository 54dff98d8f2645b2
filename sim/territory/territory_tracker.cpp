#include "sim/territory/territory_tracker.h"

#include <cstring>
#include <utility>

namespace mapkiln {

namespace {

void excludeWalls(Territory& territory, const Tiles& tiles) {
    for (const Cell cell : tiles.cells()) {
        territory.setPaintable(cell, tiles[cell] == Tile::Open);
    }
}

} // namespace

Territory territoryOf(const Terrain& terrain, const HeightMap& heightMap) {
    Territory territory({.size = terrain.tiles().size(), .wraps = terrain.geometry().wraps});
    excludeWalls(territory, terrain.tiles());
    territory.setHeightMap(heightMap);
    return territory;
}

TerritoryTracker::TerritoryTracker(const Game& game)
    : territory_(territoryOf(game.world().terrain(), game.world().setup.heightMap)),
      walls_(game.world().terrain().tiles()),
      lastCells_(game.tanks().size() + (game.swarm() ? kMiteCount : 0)) {}

void TerritoryTracker::observe(const Game& game) {
    if (const Tiles& now = game.world().terrain().tiles();
        std::memcmp(now.values().data(), walls_.values().data(), walls_.values().size()) != 0) {
        walls_ = now;
        excludeWalls(territory_, walls_);
    }
    territory_.advanceTo(game.now());
    auto last = lastCells_.begin();
    const auto follow = [&](std::optional<Cell> cell, const Paint& paint) {
        if (std::exchange(*last++, cell) != cell && cell) {
            territory_.paint(*cell, paint);
        }
    };
    for (const Tank& tank : game.tanks()) {
        follow(tank.cell(), {Team::Orange});
    }
    for (const Mite& mite : game.mites()) {
        follow(mite.isAlive() ? std::optional(cellOf(mite.body.position)) : std::nullopt,
               {.team = Team::Blue, .radius = 0});
    }
}

} // namespace mapkiln
