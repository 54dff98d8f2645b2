#include "formats/io/json_reader.h"
#include "formats/maps/map_format.h"
#include "tests/support/sources.h"

#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

using namespace mapkiln;

namespace {

using Rows = std::vector<std::string>;

Rows wallsIn(const SourceFile& file, const ImportOptions& options = {}) {
    return rowsOf(importMap(file, options).map.unpaddedTiles());
}

std::string notesOn(const SourceFile& file, const ImportOptions& options = {}) {
    return fmt::format("{}", fmt::join(importMap(file, options).source.noteTexts(), "\n"));
}

Rows shapeWalls(const std::string& objects) {
    return wallsIn({"a.tmx", tmxOf({5, 3}, "<objectgroup name='Collision'>" + objects + "</objectgroup>")});
}

/// Runs one case of an expected.json, which names files beside it.
void checkRecordedCase(const std::filesystem::path& folder, const JsonValue& wanted) {
    const TempFolder scratch;
    std::vector<std::string> arguments{"convert", toUtf8(folder / wanted["file"].string()),
                                       scratch / "a.kiln.json"};
    for (const JsonValue& argument : wanted["args"].items()) {
        const bool isFile = arguments.back() == "--with";
        arguments.push_back(
            isFile ? (std::filesystem::path(arguments[1]).parent_path() / argument.string()).string()
                   : argument.string());
    }
    const Outcome outcome = mapkilnCommand(arguments);
    CAPTURE(arguments, outcome.err);
    for (const JsonValue& word : wanted.find("says") ? wanted["says"].items() : std::vector<JsonValue>{}) {
        CHECK_THAT(outcome.err, Contains(word.string()));
    }
    REQUIRE(outcome.status == (wanted.find("refused") ? 2 : 0));
    if (wanted.find("rows")) {
        CHECK(fmt::format("{}", fmt::join(rowsOf(loadMap(scratch / "a.kiln.json").unpaddedTiles()), "/")) ==
              wanted["rows"].string());
    }
    if (wanted.find("sha256")) {
        REQUIRE(mapkilnCommand({"convert", scratch / "a.kiln.json", scratch / "a.txt"}).status == 0);
        CHECK(sha256Of(scratch / "a.txt") == wanted["sha256"].string());
    }
    if (wanted.find("start")) {
        CHECK(loadMap(scratch / "a.kiln.json").firstStart() ==
              Cell{wanted["start"].items(2)[0].integer(), wanted["start"].items(2)[1].integer()});
    }
}

} // namespace

TEST_CASE("Small maps that are easy to misread give the recorded walls, starts and notes") {
    const std::filesystem::path folder = sourcePath("tests/data/mistakes");
    for (const JsonValue& wanted : JsonValue::parse(readFile(folder / "expected.json")).items()) {
        checkRecordedCase(folder, wanted);
    }
}

TEST_CASE("Real games' maps give the walls and starts that the games see") {
    if (const std::optional<std::filesystem::path> list = outsideCase("games/expected.json")) {
        for (const JsonValue& wanted : JsonValue::parse(readFile(*list)).items()) {
            checkRecordedCase(list->parent_path(), wanted);
        }
    }
}

TEST_CASE("A shape makes walls of the cells whose centres it covers") {
    CHECK(shapeWalls("<object x='8' y='8' width='32' height='16'/>") == Rows{"##...", ".....", "....."});
    CHECK(shapeWalls("<object x='0' y='0' width='80' height='48'><ellipse/></object>") ==
          Rows{".###.", "#####", ".###."});
    CHECK(shapeWalls("<object x='16' y='0'><polygon points='0,0 50,0 0,50'/></object>") ==
          Rows{".###.", ".##..", ".#..."});
    CHECK(shapeWalls("<object x='32' y='0' width='48' height='16' rotation='90'/>") ==
          Rows{".#...", ".#...", ".#..."});
    CHECK(shapeWalls("<object gid='1' x='16' y='48' width='32' height='16'/>") ==
          Rows{".....", ".....", ".##.."});
    const SourceFile line{
        "a.tmx",
        tmxOf({2, 1},
              "<objectgroup name='Walls'><object><polyline points='0,0 4,0 4,4'/></object></objectgroup>")};
    CHECK(wallsIn(line) == Rows{".."});
    CHECK_THAT(notesOn(line), Contains("1 object of the layer \"Walls\""));
    CHECK_THAT(notesOn(line), Contains("every cell is open"));
}

TEST_CASE("Outside tile sets, templates and the offsets of groups count, in XML and in JSON") {
    const TempFolder scratch;
    scratch.write(
        "rock.tsj",
        R"({"name": "Rocks", "tileproperties": {"1": {"solid": true}}, "tiles": {"2": {"type": "lava"}}})");
    scratch.write("hero.tj", R"({"object": {"type": "Player", "width": 16, "height": 16}})");
    const SourceFile map{scratch / "a.tmj", R"({"width": 4, "height": 1, "tilewidth": 16, "tileheight": 16,
      "tilesets": [{"firstgid": 10, "source": "rock.tsj"}],
      "layers": [{"type": "group", "name": "G", "offsetx": 15, "layers": [
        {"type": "tilelayer", "name": "A", "width": 4, "height": 1, "data": [11, 10, 12, 0]},
        {"type": "objectgroup", "name": "B", "offsetx": 17, "objects": [{"template": "hero.tj", "x": 0, "y": 0}]}]}]})"};
    CHECK(wallsIn(map) == Rows{".#.."});
    CHECK(importMap(map).map.firstStart() == Cell{2, 0});
    CHECK(importMap(map).source.members.size() == 2);
    CHECK(wallsIn(map, {.walls = WallValues::parse("lava,Rocks:0")}) == Rows{"..##"});
    CHECK(wallsIn(map, {.walls = WallValues::parse("rock:1-2")}) == Rows{".#.#"});
    CHECK_THAT(notesOn(map, {.layers = {"A"}}), Contains("only some are marked solid"));
    std::filesystem::remove(scratch / "rock.tsj");
    CHECK_THAT(notesOn(map), Contains("a tile set could not be read"));
}

TEST_CASE("The start is the plainest object, never a monster's spawn, and a guess says so") {
    const auto mapWith = [](const std::string& objects) {
        return SourceFile{"a.tmx", tmxOf({4, 1}, csvLayerOf("Walls", {4, 1}, "1,0,0,0") + "<objectgroup>" +
                                                     objects + "</objectgroup>")};
    };
    CHECK(importMap(mapWith("<object name='Spawn' x='40'/><object class='PlayerStart' x='56'/>"))
              .map.firstStart() == Cell{3, 0});
    const SourceFile monsters =
        mapWith("<object name='Bat' type='spawn' x='40'/><object name='Rat' type='spawn' x='56'/>");
    CHECK(importMap(monsters).map.firstStart() == Cell{1, 0});
    CHECK_THAT(notesOn(monsters), Contains("guessed"));
    CHECK(importMap(monsters, {.starts = {"rat"}}).map.firstStart() == Cell{3, 0});
    CHECK_THROWS_WITH(importMap(monsters, {.starts = {"spawn"}}),
                      Catch::Matchers::StartsWith("a.tmx: 2 objects are called"));
    CHECK_THROWS_AS(importMap(monsters, {.starts = {"4,0"}}), FileError);
}

TEST_CASE("Indices are dropped from a CSV only where they cannot be cells") {
    CHECK(wallsIn({"a.csv", "0,1,2\n1,0,1\n"}) == Rows{"#.#"});
    CHECK(wallsIn({"a.csv", "0,1,0\n1,0,0\n2,0,1\n"}) == Rows{"#.", "..", ".#"});
    CHECK(wallsIn({"a.csv", "\"\",\"1\",\"2\"\n\"1\",1,0\n"}) == Rows{"#."});
    CHECK(wallsIn({"a.csv", "0,1,2\n2,0,1\n"}) == Rows{".##", "#.#"});
    CHECK(wallsIn({"a.csv", "0,1\n1,0\n"}) == Rows{".#", "#."});
    CHECK(wallsIn({"a.csv", ",0,1,2,\n4,1,0,1,\n7,0,0,1,\n,,,,\n"}) == Rows{"#.#", "..#"});
    CHECK(wallsIn({"a.txt", "####  \n#  # \n"}) == Rows{"####", "#..#"});
    CHECK(wallsIn({"a.txt", "  ###\n###\n# ###\n"}) == Rows{"..###", "###..", "#.###"});
    CHECK(wallsIn({"a.txt", "# #\n# #\n"}) == Rows{"##", "##"});
}

TEST_CASE("A map with no screens is one space, with no findings about screens and tables that still work") {
    const TempFolder scratch;
    // Open, and larger than the edge-point cap of Tank Combat would allow, with one sealed corner.
    std::string text = std::string(39, '.') + "#.\n" + std::string(39, '.') + "##\n";
    for (int row = 2; row < 37; ++row) {
        text += std::string(41, '.') + '\n';
    }
    const std::string path = scratch.write("a.txt", text);
    const Baker baked(loadMap(path));
    REQUIRE(baked.map().geometry().oneSpace == Size{41, 37});
    REQUIRE(baked.findings().size() == 1);
    CHECK(baked.findings().front().code == FindingCode::Pocket);
    CHECK_THAT(mapkilnCommand({"route", path, "0,0", "40,36"}).out, Contains("76 steps"));
    CHECK(mapkilnCommand({"bake", path, "-o", scratch / "out", "--emit", "map,l1,l2"}).status == 0);
    for (const std::string name : {"b.kiln.json", "b.tmx", "b.tmj", "b.png", "b.csv", "b.map"}) {
        CHECK_THAT(saveMap(baked.map(), scratch / name), IsEmpty());
        CHECK(loadMap(scratch / name) == baked.map());
    }
    CHECK(Geometry::ofOneSpace({40, 38}, true).worldSize() == Size{40, 38});
}

TEST_CASE("A finding names its level and that level's own cell, and the header gives the origin") {
    const TempFolder scratch;
    const std::string path =
        scratch.write("a.ldtk", ldtkOf({{"Hall", {0, 0}, {"...", "..."}, ldtkEntity("Player", {1, 1})},
                                        {"Cellar", {-3, -1}, {"##.", ".#.", "##."}}}));
    const Outcome check = mapkilnCommand({"check", path});
    CHECK_THAT(check.out, Contains("a.ldtk:7:"));
    CHECK_THAT(check.out, Contains("at 0,1 in Cellar cannot be reached"));
    CHECK_THAT(mapkilnCommand({"check", path, "--json"}).out,
               Contains(R"("level": "Cellar", "cell": [0, 1])"));
    CHECK_THAT(mapkilnCommand({"route", path, "Hall:2,0", "Cellar:2,0"}).out, Contains("4 steps"));
    REQUIRE(mapkilnCommand({"bake", path, "-o", scratch / "", "--emit", "map"}).status == 0);
    const std::string main = scratch.write("main.c", R"(#include "map_data.h"
#include <stdio.h>
int main(void) { printf("%d %d %d %d", MAP_ORIGIN_X, MAP_ORIGIN_Y, MAP_AT_HALL_X, MAP_AT_HALL_Y); })");
    CHECK(compileAndRunC(scratch, {main}) == "-3 -1 3 1");
}

TEST_CASE("The void round a dungeon does not make its start shut in") {
    const TempFolder scratch;
    const std::string path =
        scratch.write("a.txt", "........\n.######.\n.#....#.\n.#....#.\n.#....#.\n.######.\n");
    CHECK_THAT(mapkilnCommand({"check", path, "--start", "2,2"}).out, !Contains("shut in"));
}

TEST_CASE("inspect lists what a file holds, and suggests options that read it") {
    const TempFolder scratch;
    const std::string path = scratch.write(
        "a.tmx",
        tmxOf({3, 1}, csvLayerOf("Floor", {3, 1}, "1,1,1") + csvLayerOf("The world", {3, 1}, "2,3,0") +
                          "<objectgroup name='O'><object type='warp'><properties><property name='to' "
                          "value='b'/></properties></object></objectgroup>"));
    CHECK_THAT(mapkilnCommand({"inspect", path}).out,
               Contains("Suggested options: --layer 'The world' --walls solid"));
    const JsonValue report = JsonValue::parse({"report", mapkilnCommand({"inspect", path, "--json"}).out});
    CHECK(report["layers"].items()[0]["values"].dump() ==
          R"([{"value": 1, "label": "t:0", "names": [], "solid": false, "count": 3}])");
    CHECK(report["object_types"].dump() == R"([{"type": "warp", "count": 1, "properties": ["to"]}])");
    CHECK_THAT(report["outcome"].string(), Contains("1 of 3 cells are walls"));
    CHECK_THAT(mapkilnCommand({"inspect", scratch.write("a.ldtk", ldtkOf({{"A", {}, {"#~."}}}))}).out,
               Contains("--walls walls"));
    const Outcome other =
        mapkilnCommand({"inspect", scratch.write("level.tscn", "[gd_scene load_steps=2]\n")});
    CHECK(other.status == 2);
    CHECK_THAT(other.err, Contains("Tiled"));
    CHECK_THAT(other.err, Contains("LDtk"));
}

TEST_CASE("A version 1 map's own keys survive where a later version uses the same names") {
    const TempFolder scratch;
    std::string text = mapFormats().front().write(drawnMap({"..", ".#"}, {2, 2}));
    text.replace(text.find(R"("version": 3)"), 12, R"("version": 1)");
    text.insert(text.find("\"profile\""), R"("link": "mine", "entities": [1], "own:link": 2, )");
    text.insert(text.find("\"rows\""), R"("protected_cells": 3, )");
    Map map = loadMap(scratch.write("a.kiln.json", text));
    REQUIRE(map.settings.foreignKeys.size() == 4);
    const std::string asRead = mapFormats().front().write(map);
    CHECK_THAT(asRead, Contains(R"("own:link": "mine")"));

    map.setValue(MapLayer::Protection, {0, 0}, 1);
    saveMap(map, scratch / "b.kiln.json");
    Map back = loadMap(scratch / "b.kiln.json");
    CHECK(back == map);
    back.setValue(MapLayer::Protection, {0, 0}, 0);
    CHECK(mapFormats().front().write(back) == asRead);
}
