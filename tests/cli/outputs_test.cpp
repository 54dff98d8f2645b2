#include "formats/io/files.h"
#include "formats/maps/map_format.h"
#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("A file that holds more than its map is not written over") {
    const TempFolder scratch;
    const std::string source = "int main() {}\nint Tiles00[1][2] = {{1, 0}};\n";
    const std::string path = scratch.write("game.cpp", source);
    CHECK(mapkilnCommand({"fix", path, "-o", path}).status == 2);
    CHECK(mapkilnCommand({"convert", sourcePath("samples/rooms.kiln.json"), path}).status == 2);
    CHECK(mapkilnCommand({"diff", path, path, "--png", path}).status == 2);
    CHECK(mapkilnCommand({"playtest", path, "--report", path}).status == 2);
    CHECK(contentsOf(path) == source);
    for (int time = 0; time < 2; ++time) {
        CHECK(mapkilnCommand({"convert", path, scratch / "own.tmx"}).status == 0);
    }
}

TEST_CASE("A Tiled map with other layers is not written over, whatever its ending") {
    const TempFolder scratch;
    const std::string rooms = sourcePath("samples/rooms.kiln.json");
    const std::string tiled = R"({"layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [7]}]})";
    for (const char* name : {"level.tmj", "level.json"}) {
        const Outcome outcome = mapkilnCommand({"convert", rooms, scratch.write(name, tiled)});
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, Contains("holds more than a map"));
        CHECK(contentsOf(scratch / name) == tiled);
    }
}

TEST_CASE("A report, a stream or a depfile never replaces a map") {
    const TempFolder scratch;
    const std::string rooms = sourcePath("samples/rooms.kiln.json");
    const std::string other = scratch / "other.kiln.json";
    saveMap(twoDoors(), other);
    const std::string replay = scratch.write("r.json", R"({"ticks": 1, "events": []})");
    for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
             {"playtest", rooms, "--report", other},
             {"territory", "record", rooms, "--replay", replay, "-o", other},
             {"bake", rooms, "-o", scratch / "out", "--depfile", other}}) {
        CHECK_THAT(mapkilnCommand(command).err, Contains("this file is a map"));
        CHECK(loadMap(other) == twoDoors());
    }
}

TEST_CASE("An output never replaces art that it is made from") {
    const TempFolder scratch;
    const std::string model = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";
    Map map = twoDoors();
    map.settings.art.bindings["tree"] = {"tree.obj"};
    saveMap(map, scratch / "a.kiln.json");
    CHECK(mapkilnCommand({"bake", scratch / "a.kiln.json", "-o", scratch / "out", "--depfile",
                          scratch.write("tree.obj", model)})
              .status == 2);
    CHECK(contentsOf(scratch / "tree.obj") == model);
    CHECK_THAT(scratch / "out", !Exists());
}

TEST_CASE("A bad output path is refused before the work") {
    const TempFolder scratch;
    // Played, this would take days.
    const Outcome outcome =
        mapkilnCommand({"playtest", sourcePath("samples/tank-combat.kiln.json"), "--seeds", "60000",
                        "--ticks", "5000000", "--report", scratch / "absent/a.html"});
    CHECK(outcome.status == 2);
    CHECK(outcome.err == scratch / "absent/a.html: error: cannot write it: No such file or directory\n");

    const std::string faulty = faultPath("sealed-room.txt");
    CHECK(mapkilnCommand({"bake", faulty, "-o", scratch.write("file", "") + "/out"}).err ==
          scratch / "file/out: error: cannot make this folder: Not a directory\n");
}
