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
    for (int y = 0; y < ground.size().height; ++y) {
        std::ranges::transform(ground.row(y), open.row(y).begin(), [alsoOpen](Ground kind) {
            return kind == Ground::Road || kind == alsoOpen ? Tile::Open : Tile::Wall;
        });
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
        std::vector<std::vector<Cell>> others;
        for (int index = 0; index < networks.count(); ++index) {
            if (const Regions::Id network{index}; network != networks.largest()) {
                others.push_back(networks.cellsOf(network));
                for (const Cell cell : others.back()) {
                    visits_[cell].isApart = true;
                }
            }
        }
        // A network in another component searches all of it, and fails. Finding the components costs more
        // than a few such searches, so it waits until they have added up.
        std::optional<Regions> parts;
        const Cell onLargest = networks.firstCellOf(networks.largest());
        for (const std::vector<Cell>& network : others) {
            if (!parts && searchedInVain_ > geometry_.worldSize().area() / 8) {
                parts = regionsOf(geometry_, ground_, true);
            }
            if (!parts || parts->at(network.front()) == parts->at(onLargest)) {
                searchFrom(network);
            }
        }
        for (const std::vector<Cell>& network : others) {
            for (const Cell cell : network) {
                ground_[cell] = visits_[cell].isApart ? Ground::Grass : Ground::Road;
            }
        }
    }

private:
    struct Visit {
        /// The last search that visited this cell, and the direction back toward its source.
        int search = 0;
        Compass back = Compass::North;
        /// A road that is not yet joined to the largest network.
        bool isApart = false;
    };

    bool isJoined(Cell cell) const { return ground_[cell] == Ground::Road && !visits_[cell].isApart; }

    void join(std::span<const Cell> cells) {
        for (const Cell cell : cells) {
            ground_[cell] = Ground::Road;
            visits_[cell].isApart = false;
        }
    }

    void searchFrom(const std::vector<Cell>& network) {
        ++search_;
        std::vector<Cell> queue = network;
        for (std::size_t head = 0; head < queue.size(); ++head) {
            // The game's neighbour order, which decides which of several shortest paths is paved.
            for (const Compass direction : {Compass::East, Compass::West, Compass::South, Compass::North}) {
                const std::optional<Cell> next = geometry_.neighbour(queue[head], direction);
                if (next && isJoined(*next)) {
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
        searchedInVain_ += static_cast<int>(queue.size());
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
    int searchedInVain_ = 0;
};

} // namespace

Grid<Ground> layRoads(const Terrain& terrain, std::span<const Cell> nests) {
    Grid<Ground> ground = besideWalls(terrain, nests);
    RoadJoiner(terrain.geometry(), ground).run();
    return ground;
}

} // namespace mapkiln
