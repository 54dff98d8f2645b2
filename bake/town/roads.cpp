#include "bake/town/roads.h"

#include "bake/paths/regions.h"

#include <deque>
#include <limits>
#include <utility>

namespace mapkiln {

namespace {

Grid<Ground> besideWalls(const Terrain& terrain) {
    const Geometry& geometry = terrain.geometry();
    Grid<Ground> ground(geometry.worldSize(), Ground::Grass);
    for (const Cell cell : geometry.cells().inset(geometry.wraps ? 0 : -1)) {
        if (terrain.isOpen(cell)) {
            continue;
        }
        for (const Cell raw : CellRect::around(cell, 1)) {
            if (const std::optional<Cell> near = geometry.locate(raw)) {
                ground[*near] = terrain[*near] == Tile::Wall ? Ground::Building : Ground::Road;
            }
        }
    }
    return ground;
}

Terrain roadsAlone(const Geometry& geometry, const Grid<Ground>& ground) {
    Terrain roads(geometry, Tile::Wall);
    for (const Cell cell : geometry.cells()) {
        if (ground[cell] == Ground::Road) {
            roads.set(cell, Tile::Open);
        }
    }
    return roads;
}

/// A search outward from the main network, which starts again from each network that it takes in.
class Paver {
public:
    Paver(const Geometry& geometry, Grid<Ground>& ground)
        : geometry_(geometry), ground_(ground), unlisted_(roadsAlone(geometry, ground)), networks_(unlisted_),
          away_(geometry.worldSize(), kUnseen) {}

    void run() {
        if (networks_.count() > 0) {
            takeIn(networkOf(networks_.largest()));
        }
        while (nearest_ < waiting_.size()) {
            if (waiting_[nearest_].empty()) {
                ++nearest_;
                continue;
            }
            const Cell cell = waiting_[nearest_].front();
            waiting_[nearest_].pop_front();
            if (std::cmp_equal(away_[cell], nearest_)) {
                spreadFrom(cell);
            }
        }
        for (const Cell cell : geometry_.cells()) {
            if (ground_[cell] == Ground::Road && away_[cell] != 0) {
                ground_[cell] = Ground::Grass;
            }
        }
    }

private:
    static constexpr int kUnseen = std::numeric_limits<int>::max();

    void reach(Cell cell, int away) {
        away_[cell] = away;
        waiting_.resize(std::max<std::size_t>(waiting_.size(), away + 1));
        waiting_[away].push_back(cell);
        nearest_ = std::min<std::size_t>(nearest_, away);
    }

    void takeIn(std::span<const Cell> cells) {
        for (const Cell cell : cells) {
            ground_[cell] = Ground::Road;
            reach(cell, 0);
        }
    }

    /// Outward from its first cell. That order settles which of several shortest strips is paved.
    std::vector<Cell> networkOf(Regions::Id network) {
        std::vector<Cell> cells{networks_.firstCellOf(network)};
        cells.reserve(networks_.sizeOf(network));
        unlisted_.set(cells.front(), Tile::Wall);
        for (std::size_t head = 0; head < cells.size(); ++head) {
            for (const Compass direction : kCompassOrder) {
                if (const std::optional<Cell> next = unlisted_.openNeighbour(cells[head], direction)) {
                    unlisted_.set(*next, Tile::Wall);
                    cells.push_back(*next);
                }
            }
        }
        return cells;
    }

    void spreadFrom(Cell cell) {
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = geometry_.neighbour(cell, direction);
            if (next && ground_[*next] == Ground::Road && away_[*next] != 0) {
                const std::vector<Cell> network = networkOf(networks_.at(*next));
                takeIn(stripFrom(cell, opposite(direction)));
                takeIn(network);
            } else if (next && ground_[*next] == Ground::Grass && away_[*next] > away_[cell] + 1) {
                reach(*next, away_[cell] + 1);
            }
        }
    }

    /// The grass back to the network, going straight on wherever that is as short.
    std::vector<Cell> stripFrom(Cell cell, Compass direction) const {
        std::vector<Cell> strip;
        while (away_[cell] > 0) {
            const std::optional<Cell> next = geometry_.neighbour(cell, direction);
            if (next && away_[*next] < away_[cell]) {
                strip.push_back(std::exchange(cell, *next));
            } else {
                direction = clockwise(direction);
            }
        }
        return strip;
    }

    const Geometry& geometry_;
    Grid<Ground>& ground_;
    /// Open on the roads whose network has not been taken in.
    Terrain unlisted_;
    Regions networks_;
    /// Cells of grass between each cell and the network so far.
    Grid<int> away_;
    std::vector<std::deque<Cell>> waiting_;
    std::size_t nearest_ = 0;
};

} // namespace

Grid<Ground> layRoads(const Terrain& terrain) {
    Grid<Ground> ground = besideWalls(terrain);
    Paver(terrain.geometry(), ground).run();
    return ground;
}

} // namespace mapkiln
