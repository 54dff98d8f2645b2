#include "bake/edits/generate/patterns.h"

#include <algorithm>

namespace mapkiln {
namespace {

void put(Tiles& floor, const CellRect& rect, Tile tile = Tile::Wall) {
    for (const Cell cell : rect) {
        if (floor.cells().contains(cell)) {
            floor[cell] = tile;
        }
    }
}

template <typename IsWall>
void putWhere(Tiles& floor, IsWall isWall) {
    for (const Cell cell : floor.cells()) {
        if (isWall(cell)) {
            floor[cell] = Tile::Wall;
        }
    }
}

Cell anyCell(const CellRect& rect, Random& random) {
    return rect.origin + Offset{random.below(rect.size.width), random.below(rect.size.height)};
}

/// How far a cell is from the middle on each axis, in half cells so that even sizes are symmetric too.
Offset fromMiddle(const Tiles& floor, Cell cell) {
    return {std::abs(2 * cell.x + 1 - floor.size().width), std::abs(2 * cell.y + 1 - floor.size().height)};
}

/// Four walls with a gap in the middle of one.
void putRoom(Tiles& floor, const CellRect& room, Compass door) {
    put(floor, room);
    put(floor, room.inset(1), Tile::Open);
    const Offset out = stepToward(door);
    Cell gap = room.centre();
    while (!room.isRim(gap)) {
        gap = gap + out;
    }
    put(floor, {gap, {1, 1}}, Tile::Open);
}

void drawPlaza(Tiles& floor, Random& /*random*/) {
    putWhere(floor, [&](Cell cell) {
        const Offset out = fromMiddle(floor, cell);
        return out.dx <= 1 && out.dy <= 2;
    });
}

void drawBlocks(Tiles& floor, Random& random) {
    const Size block{random.between(2, 4), random.between(2, 3)};
    putWhere(floor, [&](Cell cell) {
        const Offset out = fromMiddle(floor, cell);
        return out.dx / 2 % (block.width + 2) >= 2 && out.dy / 2 % (block.height + 1) >= 1;
    });
}

void drawPillars(Tiles& floor, Random& random) {
    const int across = random.between(2, 3);
    putWhere(floor, [&](Cell cell) { return cell.x % across == 1 && cell.y % 2 == 1; });
}

void drawRooms(Tiles& floor, Random& random) {
    const Size half{(floor.size().width - 1) / 2, (floor.size().height - 1) / 2};
    for (const Cell corner : CellRect{{0, 0}, {2, 2}}) {
        const Cell origin{corner.x * (floor.size().width - half.width),
                          corner.y * (floor.size().height - half.height)};
        if (const CellRect room{origin, half}; !room.empty()) {
            putRoom(floor, room, kCompassOrder[random.below(4)]);
        }
    }
}

void drawCombs(Tiles& floor, Random& random) {
    const int pitch = random.between(2, 3);
    const int spine = floor.size().height / 2;
    putWhere(floor, [&](Cell cell) { return cell.y == spine || cell.x % pitch == 0; });
    put(floor, {{floor.size().width / 2, 0}, {1, floor.size().height}}, Tile::Open);
}

/// A depth-first (recursive backtracker) maze on the odd cells, with an entrance on each side.
void drawMaze(Tiles& floor, Random& random) {
    const CellRect junctions{{0, 0}, {(floor.size().width - 1) / 2, (floor.size().height - 1) / 2}};
    if (junctions.empty()) {
        return;
    }
    const auto cellOf = [](Cell junction) { return Cell{2 * junction.x + 1, 2 * junction.y + 1}; };
    put(floor, {{0, 0}, {2 * junctions.size.width + 1, 2 * junctions.size.height + 1}});
    std::vector<Cell> stack{anyCell(junctions, random)};
    floor[cellOf(stack.back())] = Tile::Open;
    while (!stack.empty()) {
        std::vector<Compass> directions;
        for (const Compass direction : kCompassOrder) {
            const Cell next = stack.back() + stepToward(direction);
            if (junctions.contains(next) && floor[cellOf(next)] == Tile::Wall) {
                directions.push_back(direction);
            }
        }
        if (directions.empty()) {
            stack.pop_back();
            continue;
        }
        const Cell next =
            stack.back() + stepToward(directions[random.below(static_cast<int>(directions.size()))]);
        put(floor, CellRect::spanning(cellOf(stack.back()), cellOf(next)), Tile::Open);
        stack.push_back(next);
    }
    const Cell last = cellOf(junctions.last());
    const Cell first = cellOf(anyCell(junctions, random));
    const Cell second = cellOf(anyCell(junctions, random));
    for (const Cell gate :
         {Cell{first.x, 0}, Cell{0, first.y}, Cell{second.x, last.y + 1}, Cell{last.x + 1, second.y}}) {
        floor[gate] = Tile::Open;
    }
}

void drawIsland(Tiles& floor, Random& random) {
    const int share = random.between(45, 80);
    const Size size = floor.size();
    putWhere(floor, [&](Cell cell) {
        const Offset out = fromMiddle(floor, cell);
        const int across = 100 * out.dx / size.width;
        const int down = 100 * out.dy / size.height;
        return across * across + down * down <= share * share;
    });
}

void drawCross(Tiles& floor, Random& random) {
    const int hub = random.between(2, 4);
    putWhere(floor, [&](Cell cell) {
        const Offset out = fromMiddle(floor, cell);
        return (out.dx <= 1 || out.dy <= 1) && std::max(out.dx, out.dy) > hub + 1;
    });
}

void drawFortress(Tiles& floor, Random& random) {
    Compass gate = kCompassOrder[random.below(4)];
    for (CellRect ring = floor.cells(); !ring.inset(1).empty(); ring = ring.inset(2)) {
        putRoom(floor, ring, gate);
        gate = opposite(gate);
    }
}

void drawLanes(Tiles& floor, Random& random) {
    for (int y = 1; y < floor.size().height; y += 2) {
        put(floor, {{1, y}, {floor.size().width - 2, 1}});
        put(floor, {{random.below(floor.size().width), y}, {2, 1}}, Tile::Open);
    }
}

void drawChevrons(Tiles& floor, Random& random) {
    const int pitch = random.between(4, 6);
    const int lean = random.percent(50) ? 1 : -1;
    putWhere(floor, [&](Cell cell) {
        const int arm = fromMiddle(floor, cell).dy / 2;
        return arm > 0 && floorMod(cell.x + lean * arm, pitch) < 2;
    });
}

void drawRubble(Tiles& floor, Random& random) {
    for (int heaps = floor.size().area() / 14; heaps > 0; --heaps) {
        put(floor, {anyCell(floor.cells(), random), {random.between(1, 2), random.between(1, 2)}});
    }
}

void drawArena(Tiles& floor, Random& random) {
    const int gate = random.between(2, 4);
    const int stand = random.between(1, 2);
    putWhere(floor, [&](Cell cell) {
        const Offset out = fromMiddle(floor, cell);
        return !floor.cells().inset(stand).contains(cell) && out.dx > gate + 1 && out.dy > gate - 1;
    });
}

void drawDiamond(Tiles& floor, Random& random) {
    const int radius = std::min(floor.size().width, floor.size().height) + random.between(0, 3);
    putWhere(floor, [&](Cell cell) {
        const Offset out = fromMiddle(floor, cell);
        return out.dx + out.dy <= radius && out.dx + out.dy > radius - 4 && out.dx > 1 && out.dy > 1;
    });
}

} // namespace

std::span<const Pattern> allPatterns() {
    static constexpr std::array kPatterns{
        Pattern{"plaza", drawPlaza},   Pattern{"blocks", drawBlocks},     Pattern{"pillars", drawPillars},
        Pattern{"rooms", drawRooms},   Pattern{"combs", drawCombs},       Pattern{"maze", drawMaze},
        Pattern{"island", drawIsland}, Pattern{"cross", drawCross},       Pattern{"fortress", drawFortress},
        Pattern{"lanes", drawLanes},   Pattern{"chevrons", drawChevrons}, Pattern{"rubble", drawRubble},
        Pattern{"arena", drawArena},   Pattern{"diamond", drawDiamond},
    };
    return kPatterns;
}

} // namespace mapkiln
