#include "editor/core/screen_edits.h"

#include "bake/derived/paths/regions.h"
#include "bake/edits/fixes/tunnels.h"
#include "bake/edits/generate/screen_stamp.h"

namespace mapkiln {

namespace {

/// The screen's doors, starts and nests, counted from its corner.
std::vector<Cell> cellsToKeepOpen(const Map& map, Screen screen) {
    const CellRect whole = map.geometry().cellsOf(screen);
    std::vector<Cell> cells = map.setup.nests;
    for (const Start& start : map.setup.starts) {
        cells.push_back(start.cell);
    }
    for (const Cell cell : whole) {
        if (whole.isRim(cell)) {
            cells.push_back(cell);
        }
    }
    std::erase_if(cells, [&](Cell cell) { return !whole.contains(cell) || map.terrain[cell] == Tile::Wall; });
    for (Cell& cell : cells) {
        cell = Cell{} + (cell - whole.origin);
    }
    return cells;
}

} // namespace

Patch pastingScreen(const Map& map, Screen screen, const Tiles& tiles) {
    assert(tiles.size() == map.geometry().screenSize);
    Terrain alone = map.terrain.screenAlone(screen);
    for (const Cell cell : tiles.cells().inset(1)) {
        alone.set(cell, tiles[cell]);
    }
    for (const Cell kept : cellsToKeepOpen(map, screen)) {
        const Regions regions(alone);
        const auto isFloor = [&](Cell cell) { return regions.at(cell) == regions.largest(); };
        for (const Cell wall :
             tunnelTo(alone, {&kept, 1}, isFloor, Borders::StayShut).value_or(std::vector{kept})) {
            alone.set(wall, Tile::Open);
        }
    }
    Terrain after = map.terrain;
    after.paste(alone.tiles(), map.geometry().cellsOf(screen).origin);
    return Patch::between(map.terrain, after);
}

Patch clearingScreen(const Map& map, Screen screen) {
    return pastingScreen(map, screen, Tiles(map.geometry().screenSize, Tile::Open));
}

Patch restampingScreen(const Map& map, Screen screen, const Pattern& pattern, Seed seed) {
    Random random(seed);
    return pastingScreen(map, screen, stampScreen(map.geometry().screenSize, pattern, random));
}

Patch swappingScreens(const Map& map, Screen first, Screen second) {
    if (first == second) {
        return {};
    }
    const auto tilesOf = [&](Screen screen) { return map.terrain.copy(map.geometry().cellsOf(screen)); };
    return pastingScreen(map, first, tilesOf(second)).then(pastingScreen(map, second, tilesOf(first)));
}

Patch fillingScreen(const Map& map, Screen screen) {
    const CellRect whole = map.geometry().cellsOf(screen);
    std::vector<Cell> cells;
    for (const Cell cell : whole) {
        cells.push_back(cell);
        for (const Compass direction : kCompassOrder) {
            if (map.terrain[cell] == Tile::Open) {
                cells.push_back(cell + stepToward(direction));
            }
        }
    }
    return Patch::painting(map.terrain, cells, Tile::Wall);
}

} // namespace mapkiln
