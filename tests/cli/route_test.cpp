#include "bake/baker/player_routes.h"
#include "bake/proof/player.h"
#include "tests/support/dungeons.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

Outcome runOnMap(const Map& map, std::vector<std::string> arguments) {
    const TempFolder scratch;
    saveMap(map, scratch / "map.kiln.json");
    arguments.insert(arguments.begin() + 1, scratch / "map.kiln.json");
    return mapkilnCommand(arguments);
}

Map fencedRoom() {
    Map map = drawnDungeon({"S..", "..."});
    map.terrain.addFence({0, 0}, Compass::East);
    return map;
}

Map oneSpaceOf(const Tiles& tiles, bool wraps) {
    Terrain terrain(Geometry::ofOneSpace(tiles.size(), wraps), Tile::Wall);
    terrain.paste(tiles, {0, 0});
    return makeMap(kRooms, terrain);
}

/// Holds the baked `route.h` to a plain search, for these goals and random starts.
void checkBakedRoutesAreShortest(const Map& map, int goals) {
    const TempFolder scratch;
    const Outcome baked = runOnMap(map, {"bake", "-o", scratch / "", "--emit", "map,l1,l2", "--force"});
    INFO(baked.err);
    REQUIRE(baked.status == 0);
    Random random(3);
    std::string calls;
    std::string wanted;
    for (int round = 0; round < goals; ++round) {
        const Cell goal = round == 0 ? map.firstStart() : anyCell(map.geometry(), random);
        const Grid<Steps> distances = plainDistances(map.terrain, goal);
        for (int trip = 0; trip < 40; ++trip) {
            if (const Cell from = anyCell(map.geometry(), random); from != goal) {
                calls += fmt::format("walk({}, {});\n", toString(from), toString(goal));
                wanted +=
                    distances[from] == kUnreachable ? "-1 0\n" : fmt::format("{0} {0}\n", distances[from]);
            }
        }
    }
    scratch.write("main.c", R"(#include <stdio.h>
#include "map_data.h"
#include "route.h"
static void walk(int x, int y, int goal_x, int goal_y) {
    map_route route = map_route_next(x, y, goal_x, goal_y);
    const int claimed = route.steps;
    int walked = 0;
    for (; route.steps > 0 && walked <= claimed; ++walked) route = map_route_next(route.x, route.y, goal_x, goal_y);
    printf("%d %d\n", claimed, walked);
}
int main(void) {)" + calls + "}\n");
    CHECK(compileAndRunC(scratch, {"main.c", "l1.c", "l2.c"}) == wanted);
}

} // namespace

TEST_CASE("route takes a warp that helps, and goes round a warp that does not") {
    CHECK(runOnMap(drawnDungeon({"S1#1."}), {"route", "0,0", "4,0"}).out ==
          "2 steps (the shortest way is 2)\nfrom 0,0 east 1 (warp to 3,0) east 1 to 4,0\n");
    CHECK(runOnMap(drawnDungeon({"S1.#1", "...##"}), {"route", "0,0", "2,0"}).out ==
          "4 steps (the shortest way is 4)\nfrom 0,0 south 1 east 2 north 1 to 2,0\n");
    Map map = drawnDungeon({"S.."});
    map.entities["out"] = {EntityType::Warp, {{1, 0}}};
    CHECK(runOnMap(map, {"route", "0,0", "2,0"}).status == 1);
    CHECK(runOnMap(map, {"route", "0,0", "1,0"}).status == 0);
}

TEST_CASE("route obeys ledges and fences, and has no way from a wall to itself") {
    CHECK_THAT(runOnMap(drawnDungeon({"S>."}), {"route", "0,0", "2,0"}).out, StartsWith("2 steps"));
    CHECK_THAT(runOnMap(drawnDungeon({"S>."}), {"route", "2,0", "0,0"}).out, StartsWith("no route"));
    CHECK_THAT(runOnMap(fencedRoom(), {"route", "0,0", "1,0"}).out, StartsWith("3 steps"));
    CHECK(runOnMap(drawnDungeon({"S#."}), {"route", "1,0", "1,0"}).out == "no route: 1,0 is a wall\n");
}

TEST_CASE("route names the locks that it passes") {
    const Map map = drawnDungeon({"S~.D.D"});
    CHECK_THAT(
        runOnMap(map, {"route", "0,0", "4,0"}).out,
        EndsWith("passes the lock \"~1,0\", which needs raft\npasses the lock \"D3,0\", which needs key\n"));
    CHECK_THAT(runOnMap(map, {"route", "4,0", "0,0", "--json"}).out,
               Contains(R"("locks": ["D3,0", "~1,0"])"));
}

TEST_CASE("A player who follows a route's directions visits its cells") {
    Random random(11);
    int followed = 0;
    for (int round = 0; round < 300; ++round) {
        Map map = noiseDungeon(random);
        std::erase_if(map.entities, [](const auto& entry) {
            return entry.second.type == EntityType::Lock || entry.second.type == EntityType::Goal;
        });
        const Cell goal = anyCell(map.geometry(), random);
        const Route route =
            playerRoutes(map, PathTables(map.terrain, kMaxEdgePoints), map.firstStart(), goal).driven;
        DungeonPlayer player(std::make_shared<DungeonRules>(map.geometry(), map.entities, map.firstStart()));
        for (std::size_t step = 1; const Compass direction : route.directions) {
            const std::optional<Move> move = player.step(map.terrain, direction);
            REQUIRE(move);
            CHECK((move->onto == goal ? goal : move->end) == route.cells[step++]);
            ++followed;
        }
    }
    CHECK(followed > 200);
}

TEST_CASE("The exact tables are refused for a warp, a ledge or a fence, unless forced") {
    const std::string output = GENERATE("l1", "l2", "bin");
    for (const auto& [map, obstacle] : {std::pair(drawnDungeon({"S1.1"}), "the warp \"11,0\" at 1,0"),
                                        std::pair(drawnDungeon({"S>."}), "the ledge \">1,0\" at 1,0"),
                                        std::pair(fencedRoom(), "the fence east of 0,0")}) {
        const TempFolder scratch;
        const Outcome refused = runOnMap(map, {"bake", "-o", scratch / "out", "--emit", output});
        CHECK(refused.status == 1);
        CHECK_THAT(refused.err, Contains(obstacle));
        CHECK_THAT(scratch / "out", !Exists());
        const Outcome forced = runOnMap(map, {"bake", "-o", scratch / "out", "--emit", output, "--force"});
        CHECK(forced.status == 0);
        CHECK_THAT(forced.err, Contains(obstacle));
    }
    const TempFolder scratch;
    CHECK(runOnMap(drawnDungeon({"SkDG"}), {"bake", "-o", scratch / "out", "--emit", output}).status == 0);
}

TEST_CASE("In one space, route and the exact tables give shortest routes") {
    CHECK_THAT(runOnMap(oneSpaceOf(Tiles({9, 3}), true), {"route", "0,0", "8,0"}).out, StartsWith("1 step "));
    const bool wraps = GENERATE(false, true);
    Random random(5);
    Tiles tiles({38, 20});
    for (const Cell cell : tiles.cells()) {
        tiles[cell] = random.percent(32) ? Tile::Wall : Tile::Open;
    }
    checkBakedRoutesAreShortest(oneSpaceOf(tiles, wraps), 20);
}

TEST_CASE("One space whose blocks are too winding for L1 is cut smaller, and bakes") {
    // One corridor, which winds to and fro through a block of 32 x 20 cells.
    Terrain terrain({{1, 1}, {32, 20}, GENERATE(false, true), Size{32, 20}});
    for (const Cell cell : terrain.geometry().cells()) {
        const bool isTurn = cell.x == (cell.y % 4 == 1 ? 30 : 0);
        terrain.set(cell, cell.x == 31 || (cell.y % 2 == 1 && !isTurn) ? Tile::Wall : Tile::Open);
    }
    const Map map = makeMap(kRooms, terrain);
    REQUIRE(PathTables(terrain, 0).longestInScreen() > kL1Bound);
    const TempFolder scratch;
    CHECK(runOnMap(map, {"check"}).status == 0);
    const Outcome baked = runOnMap(map, {"bake", "-o", scratch / "", "--emit", "bin"});
    CHECK(baked.status == 0);
    CHECK_THAT(baked.err, Contains("2x1 blocks of 16x20 cells"));
    checkBakedRoutesAreShortest(map, 6);
}

TEST_CASE("The widest winding space is cut into blocks that still fit the tables") {
    Terrain terrain({{32, 1}, {32, 18}, false, Size{1024, 18}}, Tile::Wall);
    for (const Cell cell : CellRect{{0, 0}, {31, 18}}) {
        if (cell.y % 2 == 0 || cell.x == (cell.y % 4 == 1 ? 30 : 0)) {
            terrain.set(cell, Tile::Open);
        }
    }
    const TempFolder scratch;
    const Outcome baked = runOnMap(makeMap(kRooms, terrain), {"bake", "-o", scratch / "", "--emit", "bin"});
    CHECK_THAT(baked.err, Contains("the path tables have"));
    CHECK(baked.status == 0);
}

} // namespace mapkiln
