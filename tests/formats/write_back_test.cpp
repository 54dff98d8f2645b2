#include "formats/io/png.h"
#include "formats/maps/map_format.h"
#include "formats/sources/write_back.h"
#include "tests/support/sources.h"
#include "tests/support/tiled.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>
#include <vector>

using namespace mapkiln;

namespace {

/// The file's bytes after these cells are inverted.
std::string afterInverting(const std::string& path, const std::vector<Cell>& cells,
                           const ImportOptions& options = {}, const TileChoice& choice = {}) {
    const Import base = importMap(readFile(path), options);
    Terrain edited = base.map.terrain;
    for (const Cell cell : cells) {
        edited.set(cell, inverted(edited[cell]));
    }
    const WriteBack plan = planWriteBack(base, edited, choice);
    REQUIRE(plan.files.size() == 1);
    FileStore().rewrite(plan.files);
    CHECK(loadMap(path, options).terrain == edited);
    return readFile(plan.files.front().before.path).bytes;
}

void exportWithTiled(const TempFolder& scratch, const std::string& kind, const std::string& from,
                     const std::string& to) {
    runTiledTool(scratch, fmt::format("tiled --export-map {} '{}' '{}'", kind, from, to));
}

std::string floorAndWorld(const std::string& data) {
    return tmxOf({3, 2}, csvLayerOf("Floor", {3, 2}, "1,1,1,1,1,1") +
                             "\r\n<layer name='World' width='3' height='2'>" + data + "</layer>");
}

} // namespace

TEST_CASE("Writing back changes only those cells, to the commonest tile of their kind or the one chosen") {
    const TempFolder scratch;
    const auto csv = [](const char* tiles) {
        return "\uFEFF" + floorAndWorld(fmt::format("<data encoding='csv'>\r\n{}\r\n</data>", tiles));
    };
    const std::string path = scratch.write("a.tmx", csv("2147483650,3,3,\r\n2,0,4"));
    CHECK(afterInverting(path, {{0, 0}, {2, 1}}) == csv("3,3,3,\r\n2,0,2"));
    CHECK(afterInverting(path, {{0, 1}}, {}, {.floor = "t:3"}) == csv("3,3,3,\r\n4,0,2"));
    CHECK_THROWS_AS(afterInverting(path, {{2, 1}}, {}, {.floor = "t:1"}), CannotWriteBack);

    scratch.write(
        "a.tmx",
        floorAndWorld("<data><tile gid='2' /><tile/><tile/><tile/><tile gid='2'></tile><tile/></data>"));
    CHECK(afterInverting(path, {{0, 0}, {1, 0}}) ==
          floorAndWorld("<data><tile /><tile gid=\"2\"/><tile/><tile/><tile gid='2'></tile><tile/></data>"));
    CHECK(afterInverting(scratch.write("a.csv", "Cellar\r\"X\";\".\"\r\".\";\".\"\r"), {{0, 0}, {1, 1}}) ==
          "Cellar\r\".\";\".\"\r\".\";\"X\"\r");
    CHECK(afterInverting(scratch.write("b.csv", "-1,395\n-1,-1"), {{1, 0}, {1, 1}}) == "-1,-1\n-1,395");
    CHECK(afterInverting(scratch.write("a.txt", "####\n#  #\n"), {{1, 0}, {1, 1}}) == "# ##\n## #\n");
    CHECK(afterInverting(scratch.write("a.ldtk", ldtkOf({{"A", {}, {"#."}}, {"B", {-2, 0}, {"#~"}}})),
                         {{0, 0}, {3, 0}}, {.walls = WallValues::parse("walls")}) ==
          ldtkOf({{"A", {}, {"##"}}, {"B", {-2, 0}, {"~~"}}}));
}

TEST_CASE("Tiled reads what is written back, in every encoding, finite or not") {
    const TempFolder scratch;
    scratch.write("tiles.png", writePng(Picture({36, 36})));
    const std::string compression = GENERATE("", "zlib", "gzip", "zstd");
    const bool isInfinite = GENERATE(false, true);
    CAPTURE(compression, isInfinite);
    // Tiled keeps a map's encoding, which it takes from the last layer that it reads.
    const std::string packed =
        std::map<std::string, std::string>{{"", "AQAAAAEAAIABAAAQAAAAAA=="},
                                           {"zlib", "eJxjZGBgYGRgaABiASCTAQAFBACU"},
                                           {"gzip", "H4sIAAAAAAACA2NkYGBgZGBoAGIBIJMBAPgBaRMQAAAA"},
                                           {"zstd", "KLUv/SAQgQAAAQAAAAEAAIABAAAQAAAAAA=="}}[compression];
    scratch.write("seed.tmx", tmxOf({2, 2},
                                    fmt::format("<layer name='Walls' width='2' height='2'><data "
                                                "encoding='base64' compression='{}'>{}</data></layer>",
                                                compression, packed),
                                    isInfinite ? "infinite='1'" : ""));
    for (const auto& [kind, name] : {std::pair("tmx", "a.tmx"), std::pair("json", "a.tmj")}) {
        exportWithTiled(scratch, kind, "seed.tmx", name);
        const std::string before = readFile(scratch / name).bytes;
        const std::string after = afterInverting(scratch / name, {{0, 0}, {1, 1}});
        // One run of base64 is all that differs.
        const auto start = std::ranges::mismatch(before, after).in1;
        const auto end =
            std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first.base();
        CHECK(std::string(start, std::max(start, end)).find_first_of("<>\" \n") == std::string::npos);

        exportWithTiled(scratch, "csv", name, "a.csv");
        CHECK(rowsOf(loadMap(scratch / "a.csv").terrain.copy({{0, 0}, {2, 2}})) ==
              std::vector<std::string>{".#", "##"});
    }
}

TEST_CASE("What cannot go back says why, lists the cells, and changes nothing") {
    const TempFolder scratch;
    const std::string shapes = tmxOf(
        {5, 1}, "<objectgroup name='Collision'><object x='48' y='0' width='16' height='16'/></objectgroup>");
    const Outcome outcome =
        mapkilnCommand({"fix", scratch.write("a.tmx", shapes), "--only", "pocket", "--write-back"});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, Contains("object layer"));
    CHECK_THAT(outcome.err, Contains("\n  "));
    CHECK(readFile(scratch / "a.tmx").bytes == shapes);

    const std::string path = scratch.write("b.tmx", floorAndWorld("<data encoding='csv'>2,0,0,0,0,0</data>"));
    CHECK_THROWS_WITH(afterInverting(path, {{1, 1}}, {.layers = {"Floor", "World"}}),
                      Catch::Matchers::EndsWith("open 1,1"));

    const Import base = importMap(readFile(path));
    scratch.write("b.tmx", floorAndWorld("<data encoding='csv'>2,2,0,0,0,0</data>"));
    CHECK_THROWS_WITH(planWriteBack(base, Terrain(base.map.geometry())),
                      Catch::Matchers::EndsWith("changed since it was read"));
}

TEST_CASE("fix --write-back digs through the levels, and not through the gap between them") {
    const TempFolder scratch;
    const LdtkLevel top{"Top", {0, 0}, {"###"}};
    const std::string path =
        scratch.write("a.ldtk", ldtkOf({{"A", {0, 1}, {"."}}, top, {"B", {2, 1}, {"."}}}));
    REQUIRE(mapkilnCommand({"link", path, "-o", scratch / "a.kiln.json"}).status == 0);
    Map map = loadMap(scratch / "a.kiln.json");
    // Otherwise the pocket would be filled.
    map.setValue(MapLayer::Protection, {2, 1}, 1);
    saveMap(map, scratch / "a.kiln.json");
    REQUIRE(mapkilnCommand({"fix", scratch / "a.kiln.json", "--only", "pocket", "--write-back"}).status == 0);
    CHECK(rowsOf(loadMap(path).unpaddedTiles()) == std::vector<std::string>{"...", ".#."});
}
