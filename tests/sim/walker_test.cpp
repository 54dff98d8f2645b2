#include "sim/game.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

Position afterWalking(Game& game, Stride stride, int ticks) {
    REQUIRE_FALSE(game.apply(event::Walk{stride}));
    for (int tick = 0; tick < ticks; ++tick) {
        game.tick();
        REQUIRE(canStandAt(game.world().terrain(), game.walker()->feet));
    }
    return game.walker()->feet;
}

Game fieldFrom(Cell start, bool wraps) {
    Map map = openField(kRooms, {{3, 3}, {5, 5}, wraps});
    map.entities.at(startId(0)).cell() = start;
    return Game(map);
}

} // namespace

TEST_CASE("A canonical position is in range, names the same point, and does not depend on the way round") {
    Random random(3);
    for (int round = 0; round < 2000; ++round) {
        const Geometry world{{random.between(1, 6), random.between(1, 6)},
                             {random.between(1, 32), random.between(1, 32)},
                             random.percent(50)};
        const Delta whole{world.worldSize().width * kSubcells, world.worldSize().height * kSubcells};
        const Position inside{random.below(whole.dx), random.below(whole.dy)};
        const Delta laps{random.between(-3, 3) * whole.dx, random.between(-3, 3) * whole.dy};
        const CanonicalPosition at = canonical(world, inside).value();
        REQUIRE(at.position(world) == inside);
        REQUIRE_THAT((CellRect{{0, 0}, world.screenCount}), Includes(Cell{at.screen.column, at.screen.row}));
        REQUIRE_THAT((CellRect{{0, 0}, world.screenSize}), Includes(Cell{at.cell.x, at.cell.y}));
        REQUIRE_THAT((CellRect{{0, 0}, {kSubcells, kSubcells}}), Includes(Cell{at.offset.dx, at.offset.dy}));
        REQUIRE(canonical(world, inside + laps) ==
                (world.wraps || laps.isZero() ? std::optional(at) : std::nullopt));
    }
    CHECK(describePosition({{2, 2}, {17, 9}, true}, {-1, -257}) == "screen 1,1 cell 16,7 + 255,255");
}

TEST_CASE("The walker crosses all four borders both ways, and stops at a bounded world's edge") {
    for (const Compass direction : kCompassOrder) {
        const Offset way = stepToward(direction);
        Game game = fieldFrom({7, 7}, false);
        const auto screenAfter = [&](int sign, int ticks) {
            return canonical(game.world().geometry(),
                             afterWalking(game, {sign * way.dx, sign * way.dy}, ticks))
                ->screen;
        };
        CHECK(screenAfter(1, 40) == Screen{1 + way.dx, 1 + way.dy});
        CHECK(screenAfter(-1, 40) == Screen{1, 1});
        screenAfter(1, 200);
        const std::array<Position, 4> edges{
            {{1920, 0}, {15 * 256 - 96, 1920}, {1920, 15 * 256 - 1}, {96, 1920}}};
        CHECK(game.walker()->feet == edges[number(direction)]);

        Game wrapping = fieldFrom({7, 7}, true);
        CHECK(afterWalking(wrapping, {way.dx, way.dy}, 15 * 256 / 24) == centreOf({7, 7}));
    }
}

TEST_CASE("The walker slides along a wall to a door, and minds a wall in the next screen") {
    Map map = drawnMap({"...#..", "......", "...#.."}, {3, 3});
    map.entities.at(startId(0)).cell() = {2, 0};
    Game game(map);
    CHECK(afterWalking(game, {1, 0}, 30).x == 3 * 256 - 96);
    CHECK(cellOf(afterWalking(game, {1, 1}, 80)) == Cell{5, 2});
    CHECK(Game(generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1)).apply(event::Walk{}));
}
