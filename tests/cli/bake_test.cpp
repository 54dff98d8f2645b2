#include "formats/io/files.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

TEST_CASE("bake refuses errors unless forced, and tables over the byte bound even then") {
    const TempFolder scratch;
    CHECK(mapkilnCommand({"bake", faultPath("wall-on-nest.txt"), "-o", scratch / "a"}).status == 1);
    CHECK_THAT(scratch / "a", !Exists());
    CHECK(mapkilnCommand({"bake", faultPath("wall-on-nest.txt"), "-o", scratch / "a", "--force"}).status ==
          0);
    CHECK_THAT(scratch / "a/map_data.c", Exists());
    CHECK(mapkilnCommand({"bake", faultPath("corridor-255.txt"), "--screen", "32x24", "-o", scratch / "b",
                          "--force", "--emit", "map,bin"})
              .status == 1);
    CHECK_THAT(scratch / "b", !Exists());
}

TEST_CASE("bake verifies, lists what it read, and leaves current files alone") {
    const TempFolder scratch;
    const std::string map = scratch / "1 my-map.kiln.json";
    saveMap(generateMap(kRooms, kRooms.geometry, 1), map);
    const std::vector<std::string> bake{"bake", map, "-o", scratch / "out", "--emit", "map,l2"};
    const auto with = [&](std::vector<std::string> more) {
        more.insert(more.begin(), bake.begin(), bake.end());
        return mapkilnCommand(more);
    };
    CHECK(with({"--verify"}).status == 1);
    CHECK_THAT(scratch / "out", !Exists());
    CHECK(with({"--depfile", scratch / "map.d"}).status == 0);
    CHECK_THAT(readFile(scratch / "map.d").bytes, EndsWith("/1\\ my-map.kiln.json:\n"));
    CHECK(with({"--verify"}).status == 0);
    CHECK_THAT(with({}).err, !Contains("wrote"));
    saveMap(generateMap(kRooms, kRooms.geometry, 2), map);
    CHECK(with({"--verify"}).status == 1);
    CHECK(with({"--prefix", "1 my-map"}).status == 2);
}

TEST_CASE("bake prints the sizes that the tables compile to, and holds them to a budget") {
    const TempFolder scratch;
    const std::string map = scratch / "a.kiln.json";
    saveMap(generateMap(kRooms, {{2, 1}, {9, 7}, false}, 1), map);
    const auto bake = [&](const std::string& folder, const std::string& budget) {
        return mapkilnCommand({"bake", map, "-o", scratch / folder, "--emit", "map,l1,l2,router,placements",
                               "--budget", budget});
    };
    const Outcome roomy = bake("", "1000000");
    scratch.write("main.c", R"(#include <stdio.h>
#include "map_data.h"
#include "placements.h"
#include "route.h"
#include "router.c"
#define S(a, b, c, d, e) (sizeof a + sizeof b + sizeof c + sizeof d + sizeof e)
int main(void) {
    printf("%zu", S(MAP_WALLS, MAP_STARTS, MAP_NESTS, MAP_TUNABLES, MAP_HEIGHTS) +
                  S(MAP_L1, MAP_EDGE_POINTS, MAP_FIRST_EDGE_POINT, MAP_L2_DIST, MAP_L2_NEXT) +
                  S(PLANES, FIRST_PLANE, PLANE_COUNT, FIRST_AREA, ZONE) +
                  S(PLACE, ZONE_SIZE, FIRST_CONNECTED, FIRST_EXIT, EXITS) +
                  sizeof FIRST_CHOICE + sizeof CHOICE_BITS + sizeof CHOICES);
})");
    const int bytes = std::stoi(compileAndRunC(scratch, {"main.c"}));
    CHECK_THAT(roomy.err, Contains("  walls: 56 bytes\n"));
    CHECK_THAT(roomy.err, Contains(fmt::format("The tables take {} bytes.", bytes)));

    CHECK(bake("exact", std::to_string(bytes)).status == 0);
    const Outcome over = bake("over", std::to_string(bytes - 1));
    CHECK(over.status == 1);
    CHECK_THAT(over.err, Contains(fmt::format("1 over the budget of {} (walls: 56 bytes; L1: ", bytes - 1)));
    CHECK_THAT(scratch / "over", !Exists());
    CHECK(bake("over", "32K").status == 2);
}
