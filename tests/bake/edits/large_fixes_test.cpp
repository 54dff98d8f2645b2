// The short cuts that fixing takes on large worlds, each against the plain way to the same answer.
#include "bake/edits/fixes/counts_without_l2.h"
#include "bake/edits/fixes/door_queue.h"
#include "bake/edits/fixes/fix_all.h"
#include "bake/edits/generate/generator.h"
#include "bake/paths/longest_route.h"
#include "tests/support/support.h"

#include <limits>

using namespace mapkiln;

namespace {

Baker bakedWithoutL2(const Map& map) {
    return Baker(map, {.cpu = {}, .maxPointsAtOnce = -1});
}

/// One corridor that winds back and forth across the cells.
void windThrough(Terrain& terrain, const CellRect& cells) {
    for (const Cell cell : cells) {
        const int row = cell.y - cells.origin.y;
        const int gap = row % 4 == 1 ? cells.last().x : cells.origin.x;
        terrain.set(cell, row % 2 == 0 || cell.x == gap ? Tile::Open : Tile::Wall);
    }
}

} // namespace

TEST_CASE("A screen's longest route is the one in its table, ties too") {
    Random random(8);
    for (int round = 0; round < 200; ++round) {
        Tiles screen({1 + random.below(12), 1 + random.below(12)});
        const int wallPercent = 10 * random.below(11);
        for (const Cell cell : screen.cells()) {
            screen[cell] = random.below(100) < wallPercent ? Tile::Wall : Tile::Open;
        }
        CAPTURE(round);
        const ScreenTable::Longest expected = ScreenTable(screen).longest();
        const ScreenTable::Longest found = longestRouteIn(screen);
        CHECK(found.steps == expected.steps);
        CHECK(found.from == expected.from);
        CHECK(found.to == expected.to);
    }
}

TEST_CASE("Findings are counted without L2 as they are with it") {
    Random random(9);
    int detours = 0;
    for (int round = 0; round < 60; ++round) {
        const Baker full(noiseMap(random));
        Baker partial = bakedWithoutL2(full.map());
        CAPTURE(round);
        CHECK(toString(countEveryFinding(partial, {})) == toString(countFindings(full.findings())));
        CHECK(partial.tables().l2() == nullptr);
        detours += countFindings(full.findings()).warnings - countFindings(partial.findings()).warnings;
    }
    CHECK(detours > 10);
}

TEST_CASE("A route too long for L2 is found although L2 was deferred") {
    // The corridor winds through a column of screens at a time, to cross few borders.
    constexpr int kSide = 16;
    Map map = openField(kRooms, {{24, 24}, {kSide, kSide}, false});
    map.terrain = Terrain(map.geometry(), Tile::Wall);
    const Size world = map.geometry().worldSize();
    for (int x = 0; x < world.width; x += kSide) {
        windThrough(map.terrain, {{x, 0}, {kSide - 1, world.height - 1}});
        map.terrain.set({x + kSide - 1, x / kSide % 2 == 0 ? world.height - 2 : 0}, Tile::Open);
    }
    const auto overflows = [](const Baker& baked) {
        return std::ranges::any_of(baked.findings(), [](const Finding& finding) {
            return finding.message.find("the limit between screens") != std::string::npos;
        });
    };
    Baker baked = bakedWithoutL2(map);
    REQUIRE_FALSE(overflows(baked));
    findEveryError(baked, {});
    CHECK(overflows(baked));
}

TEST_CASE("Doors leave the queue in the order of their exact costs") {
    const Terrain terrain = generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1).terrain;
    const std::vector<Door> doors = doorsOf(terrain);
    SampledRoutes routes(terrain, 4, {});
    std::vector<std::pair<double, std::size_t>> expected;
    for (std::size_t door = 0; door < doors.size(); ++door) {
        if (const RouteHarm harm = routes.harmOfWalling(doors[door].cells()); harm.cutsOff == 0) {
            expected.emplace_back(harm.growth / doors[door].width(), door);
        }
    }
    std::sort(expected.begin(), expected.end());
    REQUIRE(expected.size() > 10);
    DoorQueue queue(doors, routes, std::numeric_limits<double>::infinity(), {});
    for (const auto& [cost, door] : expected) {
        CHECK_FALSE(queue.hasCheaperThan(cost));
        CHECK(queue.hasCheaperThan(cost + 1e-12));
        CHECK(queue.pop() == door);
    }
    CHECK_FALSE(queue.pop());
}

TEST_CASE("Corridors that are broken up together get the cuts that each would get alone") {
    Map map = openField(kRooms, {{3, 1}, {24, 23}, false});
    for (const Screen screen : map.geometry().screens()) {
        windThrough(map.terrain, map.geometry().cellsOf(screen));
    }
    Baker oneByOne(map);
    const std::vector only{FindingCode::ByteBound};
    const FixAllResult together = fixAll(oneByOne, only);
    REQUIRE(together.steps.size() == 3);
    for (const FixAllResult::Step& step : together.steps) {
        CHECK(planFixes(oneByOne, step.finding).front().patch == step.planned.patch);
        oneByOne.apply(step.planned.patch);
    }
    CHECK_THAT(together.left, IsEmpty());
    CHECK(oneByOne.tables().longestInScreen() <= kL1Bound);
}

TEST_CASE("A large screen with few openings is searched to the same distances as it is swept") {
    Terrain terrain({{1, 1}, {32, 32}, false}, Tile::Wall);
    windThrough(terrain, terrain.geometry().cells().inset(1));
    for (const Cell opening : {Cell{0, 1}, Cell{31, 29}}) {
        terrain.set(opening, Tile::Open);
    }
    const ScreenTable all(terrain.tiles());
    const ScreenTable border(terrain.tiles(), VectorUnit::Baseline, StoredPairs::Border);
    REQUIRE(all.longest().steps > kL1Bound);
    CHECK(border.longest().steps == all.longest().steps);
    CHECK(border.longest().from == all.longest().from);
    CHECK(border.longest().to == all.longest().to);
    CHECK(border.distance({0, 1}, {31, 29}) == all.distance({0, 1}, {31, 29}));
}
