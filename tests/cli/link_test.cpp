#include "formats/io/files.h"
#include "tests/support/sources.h"

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

using namespace mapkiln;

namespace {

const LdtkLevel kHallLevel{"Hall", {0, 0}, {"...#.", "...##"}};

std::string linkedHall(const TempFolder& scratch) {
    REQUIRE(mapkilnCommand({"link", scratch.write("a.ldtk", ldtkOf({kHallLevel})), "-o",
                            scratch / "a.kiln.json", "--start", "0,0"})
                .status == 0);
    return scratch / "a.kiln.json";
}

} // namespace

TEST_CASE("A linked map reads its source afresh, and check --strict fails only on what is new") {
    const TempFolder scratch;
    const std::string link = linkedHall(scratch);
    CHECK(mapkilnCommand({"check", link, "--strict"}).status == 1);
    CHECK_THAT(mapkilnCommand({"accept", link, "--only", "detour"}).out, Contains("Accepted 0"));
    CHECK_THAT(mapkilnCommand({"accept", link}).out, Contains("Accepted 1 warning"));
    CHECK(mapkilnCommand({"check", link, "--strict"}).status == 0);
    CHECK(mapkilnCommand({"link", scratch / "a.ldtk", "-o", link}).status == 2);

    scratch.write("a.ldtk", ldtkOf({{"Hall", {0, 0}, {".#.#.", ".#.##"}}}));
    const Outcome check = mapkilnCommand({"check", link, "--strict"});
    CHECK(check.status == 1);
    CHECK_THAT(check.out, Contains("a.ldtk:"));
    CHECK_THAT(check.out, Contains("1 warning (1 accepted)"));
    CHECK(mapkilnCommand({"accept", scratch / "a.ldtk"}).status == 2);
}

TEST_CASE("The start, accepted warnings and protected cells stay put when a level is added to the west") {
    const TempFolder scratch;
    const std::string link = linkedHall(scratch);
    REQUIRE(mapkilnCommand({"accept", link}).status == 0);
    Map map = loadMap(link);
    map.setValue(MapLayer::Protection, {3, 0}, 1);
    map.setValue(MapLayer::Heights, {1, 1}, 12);
    saveMap(map, link);

    // LDtk renames levels as others are added, but keeps their ids.
    LdtkLevel renamed = kHallLevel;
    renamed.name = "Hall_2";
    scratch.write("a.ldtk", ldtkOf({{"West", {-3, -1}, {"...", "...", "..."}}, renamed}));
    CHECK(mapkilnCommand({"check", link, "--strict"}).status == 0);
    const Map grown = loadMap(link);
    CHECK(grown.firstStart() == Cell{3, 1});
    CHECK(grown.protection[{6, 1}] == 1);
    CHECK(grown.heights[{4, 2}] == 12);

    scratch.write("a.ldtk", ldtkOf({{"West", {}, {"..."}}}));
    CHECK_THAT(mapkilnCommand({"check", link}).out, Contains("[level-absent]"));
}

TEST_CASE("Several maps are linked as one world, and the depfile lists every file read") {
    const TempFolder scratch;
    scratch.write("set.tsx", "<tileset name='s'/>");
    const std::string first = scratch.write("a.tmx", "<map><tileset firstgid='1' source='set.tsx'/>" +
                                                         csvLayerOf("Walls", {2, 1}, "0,0") + "</map>");
    std::filesystem::create_directory(scratch / "maps");
    const std::string link = scratch / "maps/w.kiln.json";
    REQUIRE(mapkilnCommand({"link", first, scratch.write("b.csv", "0,1\n1,1\n"), "-o", link}).status == 0);
    CHECK_THAT(readFile(link).bytes, Contains(R"("../b.csv")"));
    CHECK(rowsOf(loadMap(link).unpaddedTiles()) == std::vector<std::string>{"..#.#", "#####"});
    CHECK_THAT(mapkilnCommand({"check", link}).out,
               Contains("b.csv: warning: The map b.csv, with 1 open cell, is never reached"));

    REQUIRE(mapkilnCommand({"bake", link, "-o", scratch / "out", "--emit", "map", "--depfile", scratch / "d"})
                .status == 0);
    const std::string rule = readFile(scratch / "d").bytes;
    CHECK_THAT(rule, Contains("a.tmx"));
    CHECK_THAT(rule, Contains("b.csv"));
    CHECK_THAT(rule, Contains("set.tsx"));
    CHECK_THAT(rule, Contains("w.kiln.json"));
    CHECK(mapkilnCommand({"convert", link, scratch / "b.csv"}).status == 2);

    const Outcome copy = mapkilnCommand({"convert", link, scratch / "copy.kiln.json"});
    CHECK_THAT(copy.err, Contains("does not follow"));
    CHECK(!loadMap(scratch / "copy.kiln.json").settings.link);
    CHECK(mapkilnCommand({"link", link, "-o", scratch / "again.kiln.json"}).status == 2);
    CHECK(mapkilnCommand({"fix", link, "-o", link}).status == 2);
}

TEST_CASE("Two branches that each accept a warning of a linked map merge into a linked map") {
    const TempFolder scratch;
    const std::string link = scratch / "base.kiln.json";
    REQUIRE(mapkilnCommand({"link", scratch.write("a.txt", "..#.#.\n"), "-o", link}).status == 0);
    for (const auto& [name, cell] : {std::pair("ours", Cell{3, 0}), std::pair("theirs", Cell{5, 0})}) {
        Map map = loadMap(link);
        map.settings.accepted.push_back({"pocket", {cell}});
        saveMap(map, scratch / name + ".kiln.json");
    }
    const std::string ours = scratch / "ours.kiln.json";
    REQUIRE(mapkilnCommand({"merge", link, ours, scratch / "theirs.kiln.json", "-o", ours}).status == 0);
    CHECK(loadMap(ours).settings.link);
    CHECK(mapkilnCommand({"check", ours, "--strict"}).status == 0);
}
