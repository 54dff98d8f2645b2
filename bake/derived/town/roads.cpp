#include "bake/derived/town/roads.h"

#include "bake/derived/paths/regions.h"
#include "bake/derived/town/bordered_grid.h"

namespace mapkiln {

namespace {

Grid<Ground> besideWalls(const Terrain& terrain, std::span<const Cell> nests) {
    const Geometry& geometry = terrain.geometry();
    Grid<Ground> ground(geometry.worldSize(), Ground::Grass);
    const BorderedGrid tiles(terrain.tiles(), geometry.wraps, Tile::Wall);
    const auto [width, height] = geometry.worldSize();
    for (int y = 0; y < height; ++y) {
        const std::array rows{tiles.row(y - 1), tiles.row(y), tiles.row(y + 1)};
        Ground* out = &ground[{0, y}];
        for (int x = 0; x < width; ++x) {
            bool isNearWall = false;
            for (const Tile* row : rows) {
                for (int dx = -1; dx <= 1; ++dx) {
                    isNearWall |= row[x + dx] == Tile::Wall;
                }
            }
            const Ground open = isNearWall ? Ground::Road : Ground::Grass;
            out[x] = rows[1][x] == Tile::Wall ? Ground::Building : open;
        }
    }
    for (const Cell nest : nests) {
        ground[nest] = Ground::Landmark;
    }
    return ground;
}

/// The connected components of the roads, or of roads and grass together.
Regions regionsOf(const Geometry& geometry, const Grid<Ground>& ground, bool withGrass) {
    Terrain open(geometry, Tile::Wall);
    const Ground alsoOpen = withGrass ? Ground::Grass : Ground::Road;
    const auto [width, height] = geometry.worldSize();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Ground kind = ground[{x, y}];
            open.set({x, y}, kind == Ground::Road || kind == alsoOpen ? Tile::Open : Tile::Wall);
        }
    }
    return Regions(open);
}

/// Connects each road network to the largest, by a multi-source BFS from all its cells.
class RoadJoiner {
public:
    RoadJoiner(const Geometry& geometry, Grid<Ground>& ground)
        : geometry_(geometry), ground_(ground), visits_(geometry.worldSize()) {}

    void run() {
        const Regions networks = regionsOf(geometry_, ground_, false);
        if (networks.count() <= 1) {
            return;
        }
        // Skip networks in other components: their search would visit the whole component and then fail.
        const Regions parts = regionsOf(geometry_, ground_, true);
        const Regions::Id mainPart = parts.at(networks.firstCellOf(networks.largest()));
        join(networks.cellsOf(networks.largest()));
        for (search_ = 0; search_ < networks.count(); ++search_) {
            const Regions::Id network{search_};
            if (network != networks.largest() && parts.at(networks.firstCellOf(network)) == mainPart) {
                searchFrom(networks.cellsOf(network));
            }
        }
        for (const Cell cell : geometry_.cells()) {
            if (ground_[cell] == Ground::Road && !visits_[cell].isJoined) {
                ground_[cell] = Ground::Grass;
            }
        }
    }

private:
    struct Visit {
        /// The last search that visited this cell, and the direction back toward its source.
        int search = -1;
        Compass back = Compass::North;
        bool isJoined = false;
    };

    void join(std::span<const Cell> cells) {
        for (const Cell cell : cells) {
            ground_[cell] = Ground::Road;
            visits_[cell].isJoined = true;
        }
    }

    void searchFrom(const std::vector<Cell>& network) {
        std::vector<Cell> queue = network;
        for (std::size_t head = 0; head < queue.size(); ++head) {
            // The game's neighbour order, which decides which of several shortest paths is paved.
            for (const Compass direction : {Compass::East, Compass::West, Compass::South, Compass::North}) {
                const std::optional<Cell> next = geometry_.neighbour(queue[head], direction);
                if (next && visits_[*next].isJoined) {
                    paveBackFrom(queue[head]);
                    join(network);
                    return;
                }
                if (next && ground_[*next] == Ground::Grass && visits_[*next].search != search_) {
                    visits_[*next] = {search_, opposite(direction)};
                    queue.push_back(*next);
                }
            }
        }
    }

    void paveBackFrom(Cell cell) {
        for (; ground_[cell] == Ground::Grass; cell = *geometry_.neighbour(cell, visits_[cell].back)) {
            join(std::array{cell});
        }
    }

    const Geometry& geometry_;
    Grid<Ground>& ground_;
    Grid<Visit> visits_;
    int search_ = 0;
};

} // namespace

Grid<Ground> layRoads(const Terrain& terrain, std::span<const Cell> nests) {
    Grid<Ground> ground = besideWalls(terrain, nests);
    RoadJoiner(terrain.geometry(), ground).run();
    return ground;
}

} // namespace mapkiln
