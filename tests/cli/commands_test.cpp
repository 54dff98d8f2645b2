#include "formats/io/json_reader.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("Every command has help with an example") {
    CHECK_THAT(mapkilnCommand({"--version"}).out, Contains("mapkiln 0."));
    for (const std::string name : {"new", "convert", "check", "bake", "route", "play"}) {
        const Outcome help = mapkilnCommand({name, "--help"});
        CHECK(help.status == 0);
        CHECK_THAT(help.out, Contains("Example:\n  mapkiln " + name));
    }
}

TEST_CASE("The exit status tells a no from bad input") {
    const std::string clean = faultPath("base-rooms.txt");
    CHECK(mapkilnCommand({"check", clean, "--strict"}).status == 0);
    CHECK(mapkilnCommand({"check", faultPath("sealed-room.txt")}).status == 0);
    CHECK(mapkilnCommand({"check", faultPath("sealed-room.txt"), "--strict"}).status == 1);
    CHECK(mapkilnCommand({"check", faultPath("wall-on-nest.txt")}).status == 1);
    CHECK(mapkilnCommand({"route", clean, "1,7", "0,0"}).status == 1);
    CHECK(mapkilnCommand({"route", clean, "1,7", "160,0"}).status == 2);
    CHECK(mapkilnCommand({"check", faultPath("absent.txt")}).status == 2);
    CHECK(mapkilnCommand({"check", clean, "--frobnicate"}).status == 2);
    CHECK(mapkilnCommand({}).status == 2);
}

TEST_CASE("A malformed map is named with its place and cause, and nothing is written") {
    const TempFolder scratch;
    const std::string out = scratch.write("out.txt", "precious");
    const Outcome outcome = mapkilnCommand({"convert", scratch.write("bad.txt", "####\n#.?#\n####\n"), out});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains("bad.txt:2:3: error: '?' is not a cell"));
    CHECK(readFile(out).bytes == "precious");
}

TEST_CASE("new makes a map that checks clean, and replaces one only when forced") {
    const TempFolder scratch;
    const std::string map = scratch / "world.kiln.json";
    REQUIRE(mapkilnCommand({"new", map, "--seed", "7"}).status == 0);
    const JsonValue report = JsonValue::parse({"report", mapkilnCommand({"check", map, "--json"}).out});
    CHECK(report["profile"].string() == "tank-combat");
    CHECK(report["open_cells"].integer() == report["reachable_cells"].integer());
    CHECK(mapkilnCommand({"new", map, "--empty"}).status == 2);
    CHECK(loadMap(map) == generateMap(kTankCombat, kTankCombat.geometry, 7));
    CHECK(mapkilnCommand({"new", map, "--empty", "--force"}).status == 0);
    CHECK(loadMap(map) == openField(kTankCombat, kTankCombat.geometry));
}

TEST_CASE("The sample replay plays on its map") {
    const Outcome outcome = mapkilnCommand({"play", sourcePath("samples/tank-combat.kiln.json"), "--replay",
                                            sourcePath("samples/patrol.replay.json")});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, Contains("tick 600 state "));
}
