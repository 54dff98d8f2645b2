#include "bake/town/roads.h"

#include "bake/town/bordered_grid.h"

#include <algorithm>
#include <utility>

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
Regions regionsOf(const Geometry& geometry, const Grid<Ground>& ground, bool withGrass,
                  const Regions* earlier = nullptr) {
    Terrain open(geometry, Tile::Wall);
    const Ground alsoOpen = withGrass ? Ground::Grass : Ground::Road;
    for (int y = 0; y < ground.size().height; ++y) {
        std::ranges::transform(ground.row(y), open.row(y).begin(), [alsoOpen](Ground kind) {
            return kind == Ground::Road || kind == alsoOpen ? Tile::Open : Tile::Wall;
        });
    }
    return Regions(open, earlier);
}

/// Connects each road network to the largest, by a multi-source BFS from all its cells.
class RoadJoiner {
public:
    RoadJoiner(const Geometry& geometry, Grid<Ground>& ground)
        : geometry_(geometry), ground_(ground), stride_(ground.size().width + 2),
          marks_(ground.cells().inset(-1).size.area(), geometry.wraps ? Mark::Margin : Mark::Barred) {
        for (int y = 0; y < ground.size().height; ++y) {
            std::ranges::transform(ground.row(y), &marks_[indexOf({0, y})], [](Ground kind) {
                const Mark other = kind == Ground::Grass ? Mark::Grass : Mark::Barred;
                return kind == Ground::Road ? Mark::Joined : other;
            });
        }
        queue_.reserve(ground.size().area());
    }

    void join(const Regions& networks) {
        std::vector<std::vector<Cell>> others;
        for (int index = 0; index < networks.count(); ++index) {
            if (const Regions::Id network{index}; network != networks.largest()) {
                others.push_back(networks.cellsOf(network));
                for (const Cell cell : others.back()) {
                    marks_[indexOf(cell)] = Mark::Barred;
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
                ground_[cell] = marks_[indexOf(cell)] == Mark::Joined ? Ground::Road : Ground::Grass;
            }
        }
    }

private:
    /// Grass that the current search has reached has the direction back toward its source. `Joined` is road
    /// that is joined to the largest network. Buildings, nests and other roads are `Barred`. A step onto
    /// the `Margin` wraps.
    enum class Mark : std::uint8_t { North, East, South, West, Grass, Joined, Barred, Margin };
    static_assert(static_cast<int>(Mark::West) == number(Compass::West));
    /// Into `marks_`.
    using Index = int;

    void pave(Cell cell) {
        ground_[cell] = Ground::Road;
        marks_[indexOf(cell)] = Mark::Joined;
    }

    Index indexOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    Cell cellAt(Index index) const { return {index % stride_ - 1, index / stride_ - 1}; }

    /// Returns the first cell that is found beside a joined road. Every cell found is added to `queue_`.
    std::optional<Cell> search() {
        // In locals, since for all that the compiler knows, adding to the queue could change the members.
        const Size world = ground_.size();
        const int stride = stride_;
        Mark* marks = marks_.data();
        for (std::size_t head = 0; head < queue_.size(); ++head) {
            const Index from = queue_[head];
            const auto findsRoad = [&](Compass direction) {
                const Offset step = stepToward(direction);
                Index next = from + step.dy * stride + step.dx;
                if (marks[next] == Mark::Margin) [[unlikely]] {
                    next -= step.dy * world.height * stride + step.dx * world.width;
                }
                if (marks[next] != Mark::Grass) {
                    return marks[next] == Mark::Joined;
                }
                marks[next] = static_cast<Mark>(opposite(direction));
                queue_.push_back(next);
                return false;
            };
            // The game's neighbour order, which decides which of several shortest paths is paved.
            if (findsRoad(Compass::East) || findsRoad(Compass::West) || findsRoad(Compass::South) ||
                findsRoad(Compass::North)) {
                return cellAt(from);
            }
        }
        return std::nullopt;
    }

    void searchFrom(const std::vector<Cell>& network) {
        queue_.resize(network.size());
        std::ranges::transform(network, queue_.begin(), [this](Cell cell) { return indexOf(cell); });
        if (std::optional<Cell> cell = search()) {
            while (ground_[*cell] == Ground::Grass) {
                const auto back = static_cast<Compass>(marks_[indexOf(*cell)]);
                pave(*cell);
                cell = geometry_.neighbour(*cell, back);
            }
            std::ranges::for_each(network, [this](Cell road) { pave(road); });
        } else {
            searchedInVain_ += static_cast<int>(queue_.size());
        }
        for (const Index index : std::span(queue_).subspan(network.size())) {
            marks_[index] = marks_[index] == Mark::Joined ? Mark::Joined : Mark::Grass;
        }
    }

    const Geometry& geometry_;
    Grid<Ground>& ground_;
    int stride_;
    /// The world, with a margin one cell wide.
    std::vector<Mark> marks_;
    std::vector<Index> queue_;
    int searchedInVain_ = 0;
};

} // namespace

Roads layRoads(const Terrain& terrain, std::span<const Cell> nests, const Regions* earlierNetworks) {
    Grid<Ground> ground = besideWalls(terrain, nests);
    Regions networks = regionsOf(terrain.geometry(), ground, false, earlierNetworks);
    if (networks.count() > 1) {
        RoadJoiner(terrain.geometry(), ground).join(networks);
    }
    return {std::move(ground), std::move(networks)};
}

} // namespace mapkiln
