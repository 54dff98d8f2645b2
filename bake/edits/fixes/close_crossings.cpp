#include "bake/edits/fixes/connected_wall_builder.h"
#include "bake/edits/fixes/door_queue.h"
#include "bake/edits/fixes/fix_list.h"

#include <algorithm>
#include <limits>

namespace mapkiln {
namespace {

struct PlacedCrossing {
    Crossing cells;
    /// The distance from the middle of its door, in cells.
    int offCentre = 0;
    int edgePointsOnBorder = 0;
};

/// From the ends of the widest doors inward, and then those on the costliest borders.
std::vector<PlacedCrossing> crossingsInClosingOrder(const Terrain& terrain) {
    std::vector<PlacedCrossing> crossings;
    for (const Door& door : doorsOf(terrain)) {
        const int onBorder = edgePointsOn(terrain, door.border);
        for (int index = 0; index < door.width(); ++index) {
            crossings.push_back({door.crossings[index], std::abs(index - door.width() / 2), onBorder});
        }
    }
    std::stable_sort(
        crossings.begin(), crossings.end(), [](const PlacedCrossing& a, const PlacedCrossing& b) {
            return std::tie(a.offCentre, a.edgePointsOnBorder) > std::tie(b.offCentre, b.edgePointsOnBorder);
        });
    return crossings;
}

/// A corner cell can be part of two crossings.
int crossingsThrough(const Terrain& terrain, Cell cell) {
    const CellRect screen = terrain.geometry().cellsOf(terrain.geometry().screenOf(cell));
    return static_cast<int>(std::count_if(kCompassOrder.begin(), kCompassOrder.end(), [&](Compass direction) {
        return !screen.contains(cell + stepToward(direction)) && terrain.stepFrom(cell, direction);
    }));
}

enum class WalledSides { One, Both };

/// Brings a map down to its edge-point cap, by the least harmful means first.
class CrossingCloser {
public:
    CrossingCloser(const FixContext& context, WalledSides sides)
        : context_(context), sides_(sides), builder_(context.baked.map(), context.protection),
          excess_(context.baked.tables().edgePointCount() - context.baked.map().settings.edgeCap) {}

    Patch run() && {
        // A wide opening is usually meant, so narrow doors that routes hardly need go before it is touched.
        constexpr int kNarrowWidth = 3;
        constexpr double kSlightGrowth = 0.05;
        closeDoors(kNarrowWidth, kSlightGrowth);
        closeInOrder(Method::Narrow);
        closeDoors(kMaxSide, std::numeric_limits<double>::infinity());
        closeInOrder(Method::Close);
        closeInOrder(Method::CloseAndRejoin);
        if (sides_ == WalledSides::Both) {
            wallDeadDoors();
        }
        return builder_.patch();
    }

    /// Closes only crossings that the finding marks, and leaves each door at least one. A door that has an
    /// older part is narrowed toward that part, and any other toward its middle.
    Patch narrowMarked() && {
        const auto isMarked = [&](const Crossing& crossing) {
            return std::ranges::binary_search(context_.finding.cells, crossing[0]);
        };
        std::vector<PlacedCrossing> crossings;
        for (const Door& door : doorsOf(builder_.terrain())) {
            const auto older = std::ranges::find_if_not(door.crossings, isMarked);
            const int kept = older == door.crossings.end() ? door.width() / 2
                                                           : static_cast<int>(older - door.crossings.begin());
            const std::vector<Cell> keptCells = builder_.copies().of(door.crossings[kept]);
            for (int index = 0; index < door.width(); ++index) {
                if (isMarked(door.crossings[index]) &&
                    !std::ranges::binary_search(keptCells, door.crossings[index][0])) {
                    crossings.push_back({door.crossings[index], std::abs(index - kept)});
                }
            }
        }
        std::ranges::stable_sort(crossings, std::greater<>(), &PlacedCrossing::offCentre);
        for (const PlacedCrossing& crossing : crossings) {
            context_.progress.throwIfCancelled();
            close(crossing.cells, Method::Narrow);
        }
        wallDeadDoors();
        return builder_.patch();
    }

private:
    enum class Method {
        /// Leaves the middle crossing of every door.
        Narrow,
        Close,
        /// Carves inside screens to reconnect whatever a closing cuts off.
        CloseAndRejoin,
    };

    /// Where walls have copies, it counts afresh.
    void countClosed(int crossings) {
        const Baker& baked = context_.baked;
        excess_ = builder_.copies().empty() ? excess_ - kEdgePointsPerCrossing * crossings
                                            : baked.tables().edgePointCount() - baked.map().settings.edgeCap +
                                                  edgePointChange(baked.map().terrain, builder_.patch());
    }

    void close(Crossing cells, Method method) {
        const Terrain& terrain = builder_.terrain();
        if (excess_ <= 0 || terrain[cells[0]] == Tile::Wall || terrain[cells[1]] == Tile::Wall) {
            return;
        }
        std::array counts{crossingsThrough(terrain, cells[0]), crossingsThrough(terrain, cells[1])};
        if (counts[1] > counts[0]) {
            std::swap(cells[0], cells[1]);
            std::swap(counts[0], counts[1]);
        }
        if (sides_ == WalledSides::Both && builder_.wall(cells)) {
            countClosed(counts[0] + counts[1] - 1);
            return;
        }
        for (const int side : {0, 1}) {
            if (method == Method::CloseAndRejoin ? builder_.wallAndRejoin(cells[side])
                                                 : builder_.wall({&cells[side], 1})) {
                countClosed(counts[side]);
                return;
            }
        }
    }

    void closeInOrder(Method method) {
        for (int before = 0; excess_ > 0 && excess_ != before;) {
            before = excess_;
            for (const PlacedCrossing& crossing : crossingsInClosingOrder(builder_.terrain())) {
                context_.progress.throwIfCancelled();
                if (method != Method::Narrow || crossing.offCentre > 0) {
                    close(crossing.cells, method);
                }
            }
        }
    }

    /// Closes whole doors by the growth of routes for each edge point freed, until that adds up to
    /// `maxGrowth`. The greedy choice is lazy: closing one door seldom makes another less needed, so only the
    /// best is rechecked.
    void closeDoors(int maxWidth, double maxGrowth) {
        const auto mayWallAll = [&](const std::vector<Cell>& cells) {
            return std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return builder_.mayWall(cell); });
        };
        std::vector<Door> doors = doorsOf(builder_.terrain());
        std::erase_if(doors, [&](const Door& door) { return door.width() > maxWidth; });
        // The last door wins a tie for the first place.
        const bool triesLastFirst = !doors.empty() && mayWallAll(doors.back().cells());
        std::erase_if(doors, [&](const Door& door) { return !mayWallAll(door.cells()); });
        if (excess_ <= 0 || doors.empty()) {
            return;
        }
        constexpr int kSources = 32;
        SampledRoutes routes(builder_.terrain(), kSources, context_.progress);
        DoorQueue queue({doors.data(), doors.size() - (triesLastFirst ? 1 : 0)}, routes, maxGrowth,
                        context_.progress);
        for (std::optional<std::size_t> next = triesLastFirst ? doors.size() - 1 : queue.pop(); next;
             next = excess_ > 0 ? queue.pop() : std::nullopt) {
            context_.progress.throwIfCancelled();
            const std::size_t index = *next;
            std::vector<Cell> cells = doors[index].cells();
            if (!mayWallAll(cells)) {
                continue;
            }
            const RouteHarm harm = routes.harmOfWalling(cells);
            const double cost = harm.growth / doors[index].width();
            if (harm.cutsOff > 0 || harm.growth > maxGrowth) {
                continue;
            }
            if (queue.hasCheaperThan(cost)) {
                queue.push(index, cost);
                continue;
            }
            for (const Crossing& crossing : doors[index].crossings) {
                close(crossing, Method::Close);
            }
            const std::size_t ownCells = cells.size();
            cells = builder_.copies().of(cells);
            maxGrowth -= harm.growth * static_cast<double>(cells.size()) / static_cast<double>(ownCells);
            std::erase_if(cells, [&](Cell cell) {
                return builder_.terrain()[cell] == Tile::Open ||
                       context_.baked.map().terrain[cell] == Tile::Wall;
            });
            routes.wall(cells);
        }
    }

    /// Walling a corner cell for one crossing can leave its other neighbour as a dead door.
    void wallDeadDoors() {
        for (const PlacedCrossing& crossing : crossingsInClosingOrder(context_.baked.map().terrain)) {
            for (const int side : {0, 1}) {
                const Cell cell = crossing.cells[side];
                if (builder_.terrain()[crossing.cells[1 - side]] == Tile::Wall &&
                    crossingsThrough(builder_.terrain(), cell) == 0) {
                    builder_.wall({&cell, 1});
                }
            }
        }
    }

    const FixContext& context_;
    WalledSides sides_;
    ConnectedWallBuilder builder_;
    int excess_;
};

} // namespace

Patch narrowMarkedOpenings(const FixContext& context) {
    return CrossingCloser(context, WalledSides::Both).narrowMarked();
}

Patch closeCrossingsOnBothSides(const FixContext& context) {
    return CrossingCloser(context, WalledSides::Both).run();
}

Patch closeCrossingsOnOneSide(const FixContext& context) {
    return CrossingCloser(context, WalledSides::One).run();
}

} // namespace mapkiln
