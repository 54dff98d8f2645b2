#include "bake/edits/fixes/connected_wall_builder.h"

#include "bake/edits/fixes/tunnels.h"

#include <utility>

namespace mapkiln {

ConnectedWallBuilder::ConnectedWallBuilder(const Map& map, const OptionalLayer& protection)
    : map_(map), protection_(protection), copies_(map), terrain_(map.terrain),
      visits_(map.geometry().worldSize()) {}

std::vector<Cell> ConnectedWallBuilder::openNeighbours(std::span<const Cell> cells) const {
    std::vector<Cell> neighbours;
    for (const Cell cell : cells) {
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> next = terrain_.stepFrom(cell, direction)) {
                neighbours.push_back(*next);
            }
        }
    }
    return neighbours;
}

/// A breadth-first search from each of the two, a cell at a time in turns. If they are apart, that costs
/// twice the smaller side, however large the rest of the world is.
bool ConnectedWallBuilder::areJoined(Cell a, Cell b) {
    if (a == b) {
        return true;
    }
    const std::array marks{search_ + 1, search_ + 2};
    search_ += 2;
    searches_[0].restartAt(a);
    searches_[1].restartAt(b);
    visits_[a] = marks[0];
    visits_[b] = marks[1];
    bool haveMet = false;
    const auto step = [this](Cell from, Compass direction) {
        return terrain_.reversibleStepFrom(from, direction);
    };
    for (int side = 0; !haveMet && !searches_[side].isDone(); side = 1 - side) {
        searches_[side].expandNext(step, [&](Cell /*from*/, Cell onto) {
            const auto mark = std::exchange(visits_[onto], marks[side]);
            haveMet = haveMet || mark == marks[1 - side];
            return mark != marks[side];
        });
    }
    return haveMet;
}

std::optional<Cell> ConnectedWallBuilder::findUnreachable(std::span<const Cell> cells) {
    // Each is tried against the one before, which is usually nearer than the first.
    const auto last = std::ranges::adjacent_find(cells, [&](Cell a, Cell b) { return !areJoined(a, b); });
    return last == cells.end() ? std::nullopt : std::optional(*std::next(last));
}

bool ConnectedWallBuilder::mayWall(Cell cell) const {
    return terrain_[cell] == Tile::Open && protection_[cell] == 0 && !hasStartOrNestAt(map_.entities, cell);
}

bool ConnectedWallBuilder::wall(std::span<const Cell> cells) {
    if (!wallAlone(cells)) {
        return false;
    }
    // Walls that are each harmless may together cut the world in two, so each copy is tried after the last.
    std::vector<Cell> walled(cells.begin(), cells.end());
    std::map<std::tuple<Flip, int, int>, std::vector<Cell>> byCopy;
    for (const Cell cell : copies_.empty() ? std::span<const Cell>() : cells) {
        for (const Reflection& reflect : copies_.reflectionsAt(cell)) {
            const Cell origin = reflect(Cell{});
            byCopy[{reflect.flip, origin.x, origin.y}].push_back(reflect(cell));
        }
    }
    for (auto& [key, copy] : byCopy) {
        std::erase_if(copy, [&](Cell cell) { return terrain_[cell] == Tile::Wall; });
        if (!wallAlone(copy)) {
            std::ranges::for_each(walled, [&](Cell cell) { terrain_.set(cell, Tile::Open); });
            return false;
        }
        walled.insert(walled.end(), copy.begin(), copy.end());
    }
    return true;
}

bool ConnectedWallBuilder::wallAlone(std::span<const Cell> cells) {
    if (std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return !mayWall(cell); })) {
        return false;
    }
    const auto setAll = [&](Tile tile) {
        for (const Cell cell : cells) {
            terrain_.set(cell, tile);
        }
    };
    setAll(Tile::Wall);
    if (findUnreachable(openNeighbours(cells))) {
        setAll(Tile::Open);
        return false;
    }
    return true;
}

bool ConnectedWallBuilder::wallAndRejoin(Cell cell) {
    if (!mayWall(cell)) {
        return false;
    }
    const Terrain before = terrain_;
    for (const Cell copy : copies_.of(cell)) {
        if (terrain_[copy] == Tile::Open && !(mayWall(copy) && wallAndRejoinAlone(copy))) {
            terrain_ = before;
            return false;
        }
    }
    return true;
}

bool ConnectedWallBuilder::wallAndRejoinAlone(Cell cell) {
    terrain_.set(cell, Tile::Wall);
    const std::vector<Cell> neighbours = openNeighbours({&cell, 1});
    while (const std::optional<Cell> stranded = findUnreachable(neighbours)) {
        const auto walls =
            tunnelTo(terrain_, {&*stranded, 1}, [&](Cell end) { return end == neighbours.front(); },
                     {map_.geometry(), protection_, Borders::StayShut});
        if (!walls) {
            return false;
        }
        for (const Cell opened : copies_.of(*walls)) {
            terrain_.set(opened, Tile::Open);
        }
    }
    return true;
}

} // namespace mapkiln
