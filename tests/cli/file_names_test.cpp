#include "tests/cli/program.h"
#include "tests/support/catch.h"

using namespace mapkiln;

TEST_CASE("The program takes and prints names outside ASCII, with spaces and beyond 260 characters") {
    const TempFolder scratch;
    const std::string name = GENERATE(std::string("höhle 地図 🗺.txt"),
                                      std::string(150, 'a') + "/" + std::string(150, 'b') + "/map.txt");
    scratch.write(name, "....\n");
    REQUIRE(runProgram(scratch, {"bake", name, "-o", name + " baked", "--emit", "map"}).status == 0);
    CHECK_THAT(readFile(pathFromUtf8(scratch / (name + " baked/map_data.c"))).bytes, Contains("#include"));
    CHECK(runProgram(scratch, {"check", name + "~"}).err ==
          name + "~: error: cannot read it: No such file or directory\n");
}

TEST_CASE("A link's backslashes separate folders on every system") {
    const TempFolder scratch;
    const std::string map = scratch.write("maps/a.txt", "..#.\n");
    REQUIRE(mapkilnCommand({"link", map, "-o", scratch / "a.kiln.json"}).status == 0);
    const Map linked = loadMap(scratch / "a.kiln.json");
    std::string text = readFile(scratch / "a.kiln.json").bytes;
    scratch.write("a.kiln.json", text.replace(text.find("maps/a"), 6, R"(maps\\a)"));
    CHECK(loadMap(scratch / "a.kiln.json") == linked);
}

TEST_CASE("A name in the wrong letter case is either read, or refused with the right name") {
    const TempFolder scratch;
    const std::string map = scratch.write("Maps/Cave.txt", "....\n");
    const Outcome outcome = mapkilnCommand({"check", scratch / "maps/cave.txt"});
    if (std::filesystem::exists(scratch / "maps/cave.txt")) {
        CHECK(outcome.status == 0);
    } else {
        CHECK_THAT(outcome.err, Contains(map + " differs only in letter case"));
    }
}
