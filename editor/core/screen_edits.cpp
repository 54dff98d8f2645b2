#include "editor/core/screen_edits.h"

#include "bake/edits/entity_edits.h"
#include "bake/edits/fixes/tunnels.h"
#include "bake/edits/generate/screen_stamp.h"
#include "bake/edits/piece.h"
#include "bake/map/copies.h"
#include "bake/paths/regions.h"

namespace mapkiln {

namespace {

/// The screen's doors, starts, nests and entities, relative to its corner.
std::vector<Cell> cellsToKeepOpen(const Map& map, Screen screen) {
    const CellRect whole = map.geometry().cellsOf(screen);
    std::vector<Cell> cells = map.nests();
    for (const Start& start : map.starts()) {
        cells.push_back(start.cell);
    }
    // A spare nest on another side must not be buried by this screen's copy.
    for (const Cell copy : Copies(map).of(cells)) {
        if (std::ranges::find(cells, copy) == cells.end()) {
            cells.push_back(copy);
        }
    }
    for (const Cell cell : whole) {
        if (whole.isRim(cell) || occupies(map.entities, cell)) {
            cells.push_back(cell);
        }
    }
    std::erase_if(cells, [&](Cell cell) { return !whole.contains(cell) || map.terrain[cell] == Tile::Wall; });
    for (Cell& cell : cells) {
        cell = Cell{} + (cell - whole.origin);
    }
    return cells;
}

Patch replacingInterior(const Map& map, Screen screen, const Tiles& tiles, const OptionalLayer& protection) {
    assert(tiles.size() == map.geometry().screenSize);
    const Cell origin = map.geometry().cellsOf(screen).origin;
    // Whatever may be opened may also be walled.
    const Openable mayChange = Openable{map.geometry(), protection, Borders::StayShut}.within(screen);
    Terrain alone = map.terrain.screenAlone(screen);
    for (const Cell cell : tiles.cells()) {
        alone.set(cell, mayChange(cell) ? tiles[cell] : alone[cell]);
    }
    for (const Cell kept : cellsToKeepOpen(map, screen)) {
        const Regions regions(alone);
        const auto isFloor = [&](Cell cell) { return regions.at(cell) == regions.largest(); };
        for (const Cell wall : tunnelTo(alone, {&kept, 1}, isFloor, mayChange).value_or(std::vector{kept})) {
            alone.set(wall, Tile::Open);
        }
    }
    std::vector<CellAssignment> assignments;
    for (const Cell cell : tiles.cells()) {
        assignments.emplace_back(origin + (cell - Cell{}), static_cast<CellValue>(alone[cell]));
    }
    return Patch::assigning(map, MapLayer::Walls, std::move(assignments));
}

Piece screenMovedTo(const Map& map, Screen from, Screen to) {
    const Geometry& geometry = map.geometry();
    return Piece::of(map, geometry.cellsOf(from))
        .movedBy(geometry.cellsOf(to).origin - geometry.cellsOf(from).origin);
}

Patch copyingLayers(const Map& map, Screen from, Screen to) {
    Patch patch = layersPatch(map, screenMovedTo(map, from, to));
    patch.cells[MapLayer::Walls] =
        pastingScreen(map, to, map.terrain.copy(map.geometry().cellsOf(from))).walls();
    return patch;
}

} // namespace

Patch pastingScreen(const Map& map, Screen screen, const Tiles& tiles) {
    return replacingInterior(map, screen, tiles, {});
}

Patch clearingScreen(const Map& map, Screen screen) {
    return replacingInterior(map, screen, Tiles(map.geometry().screenSize, Tile::Open),
                             withCopiesSet(map.protection, map));
}

Patch restampingScreen(const Map& map, Screen screen, const Pattern& pattern, Seed seed) {
    Random random(seed);
    return replacingInterior(map, screen, stampScreen(map.geometry().screenSize, pattern, random),
                             withCopiesSet(map.protection, map));
}

Patch copyingScreen(const Map& map, Screen from, Screen to) {
    Patch patch = copyingLayers(map, from, to);
    if (from != to) {
        patch.entities = pastePatch(map, screenMovedTo(map, from, to)).entities;
    }
    return patch;
}

Patch swappingScreens(const Map& map, Screen first, Screen second) {
    if (first == second) {
        return {};
    }
    const Geometry& geometry = map.geometry();
    const auto swapped = [&](Cell cell) {
        const Screen screen = geometry.screenOf(cell);
        return screen == first || screen == second
                   ? geometry.cellAt(screen == first ? second : first, geometry.localOf(cell))
                   : cell;
    };
    const Patch entities = entityPatch(map, convertPositions<Cell>(map.entities, swapped));
    Map carried = map;
    entities.applyTo(carried);
    return copyingLayers(carried, second, first).then(copyingLayers(carried, first, second)).then(entities);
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
    const OptionalLayer protection = withCopiesSet(map.protection, map);
    std::erase_if(cells, [&](Cell raw) {
        const std::optional<Cell> cell = map.geometry().locate(raw);
        return !cell || protection[*cell] != 0;
    });
    return Patch::painting(map.terrain, cells, Tile::Wall);
}

Patch editingScreens(const Map& map, std::span<const Screen> screens, const ScreenEdit& edit,
                     const Progress& progress) {
    Map edited = map;
    for (std::size_t index = 0; index < screens.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(screens.size()));
        edit(edited, screens[index]).applyTo(edited);
    }
    return Patch::between(map, edited);
}

} // namespace mapkiln
