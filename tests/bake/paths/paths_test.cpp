#include "bake/paths/diameter.h"
#include "bake/paths/next_hops.h"
#include "bake/paths/route_field.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("L1 equals a plain search inside each screen") {
    Random random(1);
    for (int round = 0; round < 60; ++round) {
        const Map map = noiseMap(random);
        const Geometry& geometry = map.geometry();
        const PathTables tables(map.terrain, kMaxEdgePoints);
        for (const Cell from : geometry.cells()) {
            const Screen screen = geometry.screenOf(from);
            const Grid<Steps> plain = plainDistances(map.terrain, from, geometry.cellsOf(screen));
            for (const Cell to : geometry.cellsOf(screen)) {
                REQUIRE(tables.l1(screen).distance(geometry.localOf(from), geometry.localOf(to)) ==
                        plain[to]);
            }
        }
    }
}

TEST_CASE("L2 equals a plain search of the world, and its next hops lie on shortest ways") {
    Random random(2);
    for (int round = 0; round < 60; ++round) {
        const Map map = noiseMap(random);
        const PathTables tables(map.terrain, kMaxEdgePoints);
        const WorldTable& l2 = *tables.l2();
        const std::vector<std::uint16_t> hops = nextHops(tables);
        for (const EdgePoint& from : tables.edgePoints().all()) {
            REQUIRE(map.terrain.stepFrom(from.cell, from.direction) ==
                    tables.edgePoints()[from.partner].cell);
            const Grid<Steps> plain = plainDistances(map.terrain, from.cell);
            for (const EdgePoint& to : tables.edgePoints().all()) {
                REQUIRE(l2.distance(from.number, to.number) == plain[to.cell]);
                const auto hopFrom = [&](int point) {
                    return hops[point * tables.edgePoints().count() + to.number];
                };
                if (plain[to.cell] == kUnreachable) {
                    REQUIRE(hopFrom(from.number) == WorldTable::kNone);
                    continue;
                }
                Steps walked = 0;
                for (int at = from.number, left = tables.edgePoints().count(); at != to.number && left > 0;
                     at = hopFrom(at), --left) {
                    walked += l2.distance(at, hopFrom(at));
                }
                REQUIRE(walked == plain[to.cell]);
            }
        }
    }
}

TEST_CASE("A route exists just where a plain search finds one, and is shortest where there is no detour") {
    Random random(3);
    for (int round = 0; round < 150; ++round) {
        const Baker baked(noiseMap(random));
        const Terrain& terrain = baked.map().terrain;
        const PathTables overCap(terrain, 0);
        for (int trip = 0; trip < 20; ++trip) {
            const Cell from = anyCell(terrain.geometry(), random);
            const Cell to = anyCell(terrain.geometry(), random);
            if (from == to) {
                continue;
            }
            const Steps plain = plainDistances(terrain, from)[to];
            const std::vector<Cell> route = gameRoute(baked.tables(), from, to);
            REQUIRE(route == gameRoute(overCap, from, to));
            REQUIRE(route.empty() == (plain == kUnreachable));
            REQUIRE(std::ssize(shortestRoute(terrain, from, to)) == (plain == kUnreachable ? 0 : plain + 1));
            for (std::size_t step = 1; step < route.size(); ++step) {
                REQUIRE(terrain.isOpen(route[step]));
                REQUIRE(terrain.geometry().manhattan(route[step - 1], route[step]) == 1);
            }
            const Screen last = terrain.geometry().screenOf(to);
            const bool entersLastScreenOnce = std::is_partitioned(route.begin(), route.end(), [&](Cell cell) {
                return terrain.geometry().screenOf(cell) != last;
            });
            const std::vector<std::string> warnings = codesOf(baked, Severity::Warning);
            if (!route.empty() && entersLastScreenOnce &&
                std::count(warnings.begin(), warnings.end(), "detour") == 0) {
                REQUIRE(std::ssize(route) == plain + 1);
            }
        }
    }
}

TEST_CASE("Tables that store only the border's pairs give the same distances, bytes and routes") {
    Random random(12);
    for (int round = 0; round < 60; ++round) {
        const Terrain terrain = noiseMap(random).terrain;
        const Geometry& geometry = terrain.geometry();
        const PathTables all(terrain, kMaxEdgePoints);
        const PathTables border(terrain, kMaxEdgePoints, {.maxStoredPairs = 0});
        REQUIRE(*border.graph() == *all.graph());
        int wrong = 0;
        for (const Cell from : geometry.cells()) {
            const Screen screen = geometry.screenOf(from);
            for (const Cell to : geometry.cellsOf(screen)) {
                const LocalCell a = geometry.localOf(from);
                const LocalCell b = geometry.localOf(to);
                wrong += border.l1(screen).distance(a, b) != all.l1(screen).distance(a, b) ? 1 : 0;
            }
        }
        REQUIRE(wrong == 0);
        REQUIRE(border.l1({0, 0}).toBytes() == all.l1({0, 0}).toBytes());
        REQUIRE(border.longestInScreen() == all.longestInScreen());
        for (int trip = 0; trip < 10; ++trip) {
            const Cell from = anyCell(geometry, random);
            const Cell to = anyCell(geometry, random);
            REQUIRE(gameRoute(border, from, to) == gameRoute(all, from, to));
        }
    }
}

TEST_CASE("A whole walk, and the steps of a whole world, are those taken one at a time") {
    Random random(13);
    for (int round = 0; round < 40; ++round) {
        const Terrain terrain = noiseMap(random).terrain;
        const Geometry& geometry = terrain.geometry();
        const PathTables tables(terrain, kMaxEdgePoints, {.maxStoredPairs = round % 2 * 1'000'000});
        Flood search(geometry);
        RouteField field;
        field.fitTo(tables);
        field.aimAt(anyCell(geometry, random), tables, search);
        const Grid<std::optional<Compass>> steps = field.allSteps(tables);
        int wrong = 0;
        for (const Cell cell : geometry.cells()) {
            wrong += steps[cell] != field.step(cell, tables) ? 1 : 0;
        }
        const std::vector<Cell> walk = field.walk(anyCell(geometry, random), tables);
        for (std::size_t at = 0; at < walk.size(); ++at) {
            const std::optional<Compass> step = steps[walk[at]];
            const bool isWrong = at + 1 < walk.size()
                                     ? !step || geometry.neighbour(walk[at], *step) != walk[at + 1]
                                     : step.has_value();
            wrong += isWrong ? 1 : 0;
        }
        REQUIRE(wrong == 0);
    }
}

TEST_CASE("The ceiling of a Tank Combat screen proves its byte bound") {
    CHECK(ScreenTable::maxPossibleSteps({20, 15}) == 229);
    CHECK(ScreenTable::maxPossibleSteps({32, 24}) > kL1Bound);
}

TEST_CASE("The diameter is the greatest distance between two cells of the region") {
    Random random(6);
    for (int round = 0; round < 12; ++round) {
        const Map map = noiseMap(random);
        const Cell start = anyCell(map.geometry(), random);
        if (map.terrain.isWall(start)) {
            continue;
        }
        const Flood region(map.terrain, start);
        Steps greatest = 0;
        for (const Cell cell : region.reached()) {
            const Flood from(map.terrain, cell);
            greatest = std::max(greatest, from.distance(from.reached().back()));
        }
        CHECK(diameterOf(map.terrain, start).steps == greatest);
    }
}
