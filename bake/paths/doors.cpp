#include "bake/paths/doors.h"

#include "bake/base/cell_sort.h"
#include "bake/paths/side_openings.h"

#include <algorithm>

namespace mapkiln {

std::vector<Border> bordersOf(const Geometry& geometry) {
    std::vector<Border> borders;
    for (const Screen screen : geometry.screens()) {
        for (const Compass side : {Compass::East, Compass::South}) {
            if (const std::optional<Cell> across =
                    geometry.neighbour(geometry.side(screen, side).origin, side)) {
                borders.push_back({screen, side, geometry.screenOf(*across)});
            }
        }
    }
    return borders;
}

std::string nameOf(const Border& border, const Map& map) {
    const std::string here = map.nameOf(border.screen);
    const std::string beyond = map.nameOf(border.beyond);
    return here == "screen " + toString(border.screen) && beyond == "screen " + toString(border.beyond)
               ? "between screens " + toString(border.screen) + " and " + toString(border.beyond)
               : "between " + here + " and " + beyond;
}

std::vector<Cell> Door::cells() const {
    std::vector<Cell> both;
    for (const Crossing& crossing : crossings) {
        both.insert(both.end(), crossing.begin(), crossing.end());
    }
    sortAndDeduplicate(both);
    return both;
}

std::vector<Door> doorsThrough(const Terrain& terrain, const Border& border) {
    std::vector<Door> doors;
    bool isInDoor = false;
    for (const Cell cell : terrain.geometry().side(border.screen, border.side)) {
        const std::optional<Cell> across =
            terrain[cell] == Tile::Open ? terrain.stepFrom(cell, border.side) : std::nullopt;
        if (across) {
            (isInDoor ? doors.back() : doors.emplace_back(Door{border, {}}))
                .crossings.push_back({cell, *across});
        }
        isInDoor = across.has_value();
    }
    return doors;
}

std::vector<Door> doorsOf(const Terrain& terrain) {
    std::vector<Door> doors;
    for (const Border& border : bordersOf(terrain.geometry())) {
        const std::vector<Door> here = doorsThrough(terrain, border);
        doors.insert(doors.end(), here.begin(), here.end());
    }
    return doors;
}

std::vector<std::vector<Cell>> blindSidesOf(const Terrain& terrain, const Door& door) {
    const auto isInDoor = [&](Cell cell) {
        return std::ranges::any_of(door.crossings, [&](const Crossing& crossing) {
            return crossing[0] == cell || crossing[1] == cell;
        });
    };
    std::vector<std::vector<Cell>> sides;
    for (const int side : {0, 1}) {
        const auto leadsOn = [&](const Crossing& crossing) {
            return std::ranges::any_of(kCompassOrder, [&](Compass direction) {
                const std::optional<Cell> onto = terrain.stepFrom(crossing[side], direction);
                return onto && !isInDoor(*onto);
            });
        };
        if (std::ranges::none_of(door.crossings, leadsOn)) {
            std::ranges::transform(door.crossings, std::back_inserter(sides.emplace_back()),
                                   [&](const Crossing& crossing) { return crossing[side]; });
        }
    }
    return sides;
}

int edgePointsOn(const Terrain& terrain, const Border& border) {
    return kEdgePointsPerCrossing * SideOpenings(terrain, border.screen, border.side).countCrossings();
}

int edgePointChange(const Terrain& terrain, const Patch& patch) {
    const Geometry& geometry = terrain.geometry();
    const std::vector<CellChange>& walls = patch.walls();
    const auto isChanged = [&](Cell cell) {
        return std::ranges::binary_search(walls, cell, std::less<>(), &CellChange::cell);
    };

    int points = 0;
    for (const CellChange& change : walls) {
        const CellRect screen = geometry.cellsOf(geometry.screenOf(change.cell));
        const int sign = change.newTile() == Tile::Open ? 1 : -1;
        for (const Compass side : kCompassOrder) {
            const std::optional<Cell> across = geometry.neighbour(change.cell, side);
            if (!across || screen.contains(change.cell + stepToward(side))) {
                continue;
            }
            if (!isChanged(*across)) {
                points += terrain[*across] == Tile::Open ? sign * kEdgePointsPerCrossing : 0;
            } else if (terrain[*across] == terrain[change.cell]) {
                // The cell across changes in the same way, and counts the other edge point.
                points += sign;
            }
        }
    }
    return points;
}

} // namespace mapkiln
