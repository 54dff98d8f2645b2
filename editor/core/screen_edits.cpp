#include "editor/core/screen_edits.h"

#include "bake/derived/paths/regions.h"
#include "bake/edits/fixes/tunnels.h"
#include "bake/edits/generate/screen_stamp.h"
#include "bake/edits/piece.h"

namespace mapkiln {

namespace {

/// The screen's doors, starts and nests, relative to its corner.
std::vector<Cell> cellsToKeepOpen(const Map& map, Screen screen) {
    const CellRect whole = map.geometry().cellsOf(screen);
    std::vector<Cell> cells = map.nests();
    for (const Entity& start : map.starts()) {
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
             tunnelTo(alone, {&kept, 1}, isFloor,
                      Openable{map.geometry(), map.protection, Borders::StayShut}.within(screen))
                 .value_or(std::vector{kept})) {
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

Patch copyingScreen(const Map& map, Screen from, Screen to) {
    const Geometry& geometry = map.geometry();
    Patch patch = pastePatch(map, Piece::of(map, geometry.cellsOf(from))
                                      .movedBy(geometry.cellsOf(to).origin - geometry.cellsOf(from).origin));
    patch.cells[MapLayer::Walls] = pastingScreen(map, to, map.terrain.copy(geometry.cellsOf(from))).walls();
    return patch;
}

Patch swappingScreens(const Map& map, Screen first, Screen second) {
    if (first == second) {
        return {};
    }
    const Geometry& geometry = map.geometry();
    Entities moved = map.entities;
    for (const auto& [id, entity] : map.entities) {
        if (const Screen screen = geometry.screenOf(entity.cell); screen == first || screen == second) {
            moved[id].cell = geometry.cellAt(screen == first ? second : first, geometry.localOf(entity.cell));
        }
    }
    const Patch entities = entityPatch(map, std::move(moved));
    Map carried = map;
    entities.applyTo(carried);
    return copyingScreen(carried, second, first).then(copyingScreen(carried, first, second)).then(entities);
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
