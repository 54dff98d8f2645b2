#include "bake/edits/fixes/connected_wall_builder.h"
#include "bake/edits/fixes/fix_list.h"

#include <array>
#include <tuple>

namespace mapkiln {

namespace {

/// Two open cells that face each other across a border.
struct Crossing {
    std::array<Cell, 2> cells;
    /// The distance from the middle of its door, in cells.
    int offCentre = 0;
    /// How many crossings its border has.
    int crossingsOnBorder = 0;
};

void addCrossings(const Terrain& terrain, Screen screen, Compass side, std::vector<Crossing>& crossings) {
    const std::size_t firstOfBorder = crossings.size();
    std::size_t firstOfDoor = firstOfBorder;
    for (const Cell cell : terrain.geometry().side(screen, side)) {
        const std::optional<Cell> across = terrain.openNeighbour(cell, side);
        if (terrain[cell] == Tile::Open && across) {
            crossings.push_back({{cell, *across}});
        } else {
            firstOfDoor = crossings.size();
        }
        const std::span<Crossing> door = std::span(crossings).subspan(firstOfDoor);
        for (int index = 0; index < std::ssize(door); ++index) {
            door[index].offCentre = std::abs(index - static_cast<int>(door.size()) / 2);
        }
    }
    for (Crossing& crossing : std::span(crossings).subspan(firstOfBorder)) {
        crossing.crossingsOnBorder = static_cast<int>(crossings.size() - firstOfBorder);
    }
}

/// Wide doors are narrowed from their ends before any door is closed, and a border's only door is closed
/// last.
std::vector<Crossing> crossingsInClosingOrder(const Terrain& terrain) {
    std::vector<Crossing> crossings;
    for (const Screen screen : terrain.geometry().screens()) {
        addCrossings(terrain, screen, Compass::East, crossings);
        addCrossings(terrain, screen, Compass::South, crossings);
    }
    std::stable_sort(crossings.begin(), crossings.end(), [](const Crossing& a, const Crossing& b) {
        return std::tie(a.offCentre, a.crossingsOnBorder) > std::tie(b.offCentre, b.crossingsOnBorder);
    });
    return crossings;
}

/// A corner cell can be part of two crossings.
int crossingsThrough(const Terrain& terrain, Cell cell) {
    const CellRect screen = terrain.geometry().cellsOf(terrain.geometry().screenOf(cell));
    return static_cast<int>(std::count_if(kCompassOrder.begin(), kCompassOrder.end(), [&](Compass direction) {
        return !screen.contains(cell + stepToward(direction)) && terrain.openNeighbour(cell, direction);
    }));
}

enum class WalledSides { One, Both };
enum class CloseMethod { WallsOnly, CarveToRejoin };

/// Returns how many crossings were closed, which may be zero.
int closeCrossing(ConnectedWallBuilder& builder, std::array<Cell, 2> cells, WalledSides sides,
                  CloseMethod method) {
    const Terrain& terrain = builder.terrain();
    if (terrain[cells[0]] == Tile::Wall || terrain[cells[1]] == Tile::Wall) {
        return 0;
    }
    std::array counts{crossingsThrough(terrain, cells[0]), crossingsThrough(terrain, cells[1])};
    if (counts[1] > counts[0]) {
        std::swap(cells[0], cells[1]);
        std::swap(counts[0], counts[1]);
    }
    if (sides == WalledSides::Both && builder.wall(cells)) {
        return counts[0] + counts[1] - 1;
    }
    for (const int side : {0, 1}) {
        if (method == CloseMethod::WallsOnly ? builder.wall({&cells[side], 1})
                                             : builder.wallAndRejoin(cells[side])) {
            return counts[side];
        }
    }
    return 0;
}

Patch closeCrossings(const FixContext& context, WalledSides sides) {
    const Baker& baked = context.baked;
    ConnectedWallBuilder builder(baked.map(), context.protection);
    int excess = baked.tables().edgePoints().count() - baked.map().settings.edgeCap;
    for (const CloseMethod method : {CloseMethod::WallsOnly, CloseMethod::CarveToRejoin}) {
        for (int before = 0; excess > 0 && excess != before;) {
            before = excess;
            for (const Crossing& crossing : crossingsInClosingOrder(builder.terrain())) {
                context.progress.throwIfCancelled();
                excess -= excess > 0 ? 2 * closeCrossing(builder, crossing.cells, sides, method) : 0;
            }
        }
    }
    if (sides == WalledSides::Both) {
        // Walling a corner cell for one crossing can leave its other neighbour as a dead door, so wall that
        // too.
        for (const Crossing& crossing : crossingsInClosingOrder(baked.map().terrain)) {
            for (const int side : {0, 1}) {
                const Cell cell = crossing.cells[side];
                if (builder.terrain()[crossing.cells[1 - side]] == Tile::Wall &&
                    crossingsThrough(builder.terrain(), cell) == 0) {
                    builder.wall({&cell, 1});
                }
            }
        }
    }
    return builder.patch();
}

} // namespace

Patch closeCrossingsOnBothSides(const FixContext& context) {
    return closeCrossings(context, WalledSides::Both);
}

Patch closeCrossingsOnOneSide(const FixContext& context) {
    return closeCrossings(context, WalledSides::One);
}

Patch fillCells(const FixContext& context) {
    ConnectedWallBuilder builder(context.baked.map(), context.protection);
    builder.wall(context.finding.cells);
    return builder.patch();
}

Patch closeDetourDoor(const FixContext& context) {
    ConnectedWallBuilder builder(context.baked.map(), context.protection);
    for (const EdgePoint& point : context.baked.tables().edgePoints().all()) {
        const bool isAnEnd =
            point.cell == context.finding.cells.front() || point.cell == context.finding.cells.back();
        if (isAnEnd &&
            builder.wall(std::array{point.cell, context.baked.tables().edgePoints()[point.partner].cell})) {
            break;
        }
    }
    return builder.patch();
}

} // namespace mapkiln
