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

Regions networksOf(const Geometry& geometry, const Grid<Ground>& ground) {
    Terrain roads(geometry, Tile::Wall);
    for (const Cell cell : geometry.cells()) {
        if (ground[cell] == Ground::Road) {
            roads.set(cell, Tile::Open);
        }
    }
    return Regions(roads);
}

/// A search outward from the main network, which starts again from each network that it takes in.
class Paver {
public:
    Paver(const Geometry& geometry, Grid<Ground>& ground)
        : geometry_(geometry), ground_(ground), networks_(networksOf(geometry, ground)),
          away_(geometry.worldSize(), kUnseen) {}

    void run() {
        takeIn(networks_.cellsOf(networks_.largest()));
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

    void spreadFrom(Cell cell) {
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = geometry_.neighbour(cell, direction);
            if (next && ground_[*next] == Ground::Road && away_[*next] != 0) {
                takeIn(stripFrom(cell, opposite(direction)));
                takeIn(networks_.cellsOf(networks_.at(*next)));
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
