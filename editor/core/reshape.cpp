#include "editor/core/reshape.h"

#include "bake/derived/paths/regions.h"
#include "bake/map/cell_move.h"
#include "formats/maps/foreign_keys.h"

namespace mapkiln {

namespace {

Map remapped(const Map& map, const Geometry& geometry, const CellMove& moved) {
    assert(!map.profile.isTankCombat);
    Map after = map;
    after.terrain = Terrain(geometry, Tile::Wall);
    after.foreignKeys = movedForeignKeys(map, geometry, moved);
    after.setup.relief = {};
    after.setup.relief.highFrom = map.setup.relief.highFrom;
    after.setup.relief.highPercent = map.setup.relief.highPercent;
    for (const Cell cell : map.geometry().cells()) {
        if (const std::optional<Cell> to = moved(cell)) {
            after.terrain.set(*to, map.terrain[cell]);
            after.setup.relief.set(*to, map.setup.relief.at(cell), geometry.worldSize());
        }
    }
    const Regions regions(after.terrain);
    for (Start& start : after.setup.starts) {
        start.cell =
            moved(start.cell).value_or(regions.count() > 0 ? regions.firstCellOf(regions.largest()) : Cell{});
    }
    after.setup.accepted.clear();
    for (const AcceptedWarning& warning : map.setup.accepted) {
        if (std::optional<AcceptedWarning> kept = movedWarning(warning, moved)) {
            after.setup.accepted.push_back(std::move(*kept));
        }
    }
    return after;
}

/// Puts in one line of screens before the one at `place`, or for a `change` of -1 takes that one out.
std::optional<Map> withLineChanged(const Map& map, Line line, int place, int change) {
    Geometry geometry = map.geometry();
    int& count = line == Line::Row ? geometry.screenCount.height : geometry.screenCount.width;
    if (count += change; count < 1 || count > kMaxSide) {
        return std::nullopt;
    }
    const int thickness = line == Line::Row ? geometry.screenSize.height : geometry.screenSize.width;
    return remapped(map, geometry, [&](Cell cell) -> std::optional<Cell> {
        int& along = line == Line::Row ? cell.y : cell.x;
        if (change < 0 && along / thickness == place) {
            return std::nullopt;
        }
        along += along / thickness >= place ? change * thickness : 0;
        return cell;
    });
}

} // namespace

std::optional<Map> withScreensAdded(const Map& map, Screen beside, Compass side) {
    const Offset way = stepToward(side);
    return way.dy != 0 ? withLineChanged(map, Line::Row, beside.row + std::max(way.dy, 0), 1)
                       : withLineChanged(map, Line::Column, beside.column + std::max(way.dx, 0), 1);
}

std::optional<Map> withScreensRemoved(const Map& map, Screen through, Line line) {
    return withLineChanged(map, line, line == Line::Row ? through.row : through.column, -1);
}

Map withWrap(const Map& map, bool wraps) {
    Geometry geometry = map.geometry();
    geometry.wraps = wraps;
    return remapped(map, geometry, [](Cell cell) { return cell; });
}

} // namespace mapkiln
