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
      walls_(game.world().terrain().tiles()), tankCells_(game.tanks().size()) {}

void TerritoryTracker::observe(const Game& game) {
    if (const Tiles& now = game.world().terrain().tiles();
        std::memcmp(now.values().data(), walls_.values().data(), walls_.values().size()) != 0) {
        walls_ = now;
        excludeWalls(territory_, walls_);
    }
    territory_.advanceTo(game.now());
    for (auto last = tankCells_.begin(); const Tank& tank : game.tanks()) {
        if (std::exchange(*last++, tank.cell()) != tank.cell()) {
            territory_.paint(tank.cell(), {Team::Orange});
        }
    }
    if (game.swarm()) {
        miteMoves_.update(game.swarm()->mites);
        for (const MiteMove& move : miteMoves_.list()) {
            if (move.onto != PackedCell::None) {
                entered_.push_back(unpack(move.onto));
            }
        }
        territory_.paintEach(entered_, Team::Blue);
        entered_.clear();
    }
}

} // namespace mapkiln
