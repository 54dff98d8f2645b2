#include "bake/edits/fixes/connected_wall_builder.h"

#include "bake/edits/fixes/tunnels.h"

namespace mapkiln {

ConnectedWallBuilder::ConnectedWallBuilder(const Map& map, const OptionalLayer& protection)
    : map_(map), protection_(protection), terrain_(map.terrain), visits_(map.geometry().worldSize()) {}

std::vector<Cell> ConnectedWallBuilder::openNeighbours(std::span<const Cell> cells) const {
    std::vector<Cell> neighbours;
    for (const Cell cell : cells) {
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> next = terrain_.openNeighbour(cell, direction)) {
                neighbours.push_back(*next);
            }
        }
    }
    return neighbours;
}

std::optional<Cell> ConnectedWallBuilder::findUnreachable(std::span<const Cell> cells) {
    if (cells.empty()) {
        return std::nullopt;
    }
    visits_[cells.front()] = ++search_;
    std::vector<Cell> queue{cells.front()};
    std::size_t head = 0;
    for (const Cell wanted : cells) {
        for (; visits_[wanted] != search_; ++head) {
            if (head == queue.size()) {
                return wanted;
            }
            for (const Compass direction : kCompassOrder) {
                const std::optional<Cell> next = terrain_.openNeighbour(queue[head], direction);
                if (next && visits_[*next] != search_) {
                    visits_[*next] = search_;
                    queue.push_back(*next);
                }
            }
        }
    }
    return std::nullopt;
}

bool ConnectedWallBuilder::mayWall(Cell cell) const {
    return terrain_[cell] == Tile::Open && protection_[cell] == 0 && !map_.entities.anyAt(cell);
}

bool ConnectedWallBuilder::wall(std::span<const Cell> cells) {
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
    terrain_.set(cell, Tile::Wall);
    const std::vector<Cell> neighbours = openNeighbours({&cell, 1});
    while (const std::optional<Cell> stranded = findUnreachable(neighbours)) {
        const auto walls =
            tunnelTo(terrain_, {&*stranded, 1}, [&](Cell end) { return end == neighbours.front(); },
                     {map_.geometry(), protection_, Borders::StayShut});
        if (!walls) {
            terrain_ = before;
            return false;
        }
        for (const Cell opened : *walls) {
            terrain_.set(opened, Tile::Open);
        }
    }
    return true;
}

} // namespace mapkiln
