#include "tests/bench/largest_world.h"

#include "bake/base/random.h"

namespace mapkiln {

Map largestWorld() {
    Terrain terrain({{kMaxSide, kMaxSide}, {kMaxSide, kMaxSide}, true}, Tile::Open);
    const auto isBorder = [](int at) { return at == 0 || at == kMaxSide - 1; };
    const auto isDoor = [](int at) { return at == 8 || at == 22; };
    Random random(1);
    for (const Cell cell : terrain.geometry().cells()) {
        const LocalCell local = terrain.geometry().localOf(cell);
        const bool isWall = isBorder(local.x) || isBorder(local.y)
                                ? !isDoor(local.x) && !isDoor(local.y)
                                : local.x % 2 == 1 && local.y % 2 == 1 && random.percent(50);
        terrain.set(cell, isWall ? Tile::Wall : Tile::Open);
    }
    Map map = makeMap(kRooms, std::move(terrain));
    map.entities.at(startId(0)).cell() = {2, 2};
    return map;
}

} // namespace mapkiln
