#include "bake/edits/compare/merge.h"
#include "formats/import/grids/text_grid.h"
#include "formats/io/file_error.h"
#include "formats/maps/map_format.h"
#include "formats/native/kiln_json.h"
#include "formats/native/replay_json.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

template <typename Read>
std::string errorOf(Read read) {
    try {
        read();
    } catch (const FileError& error) {
        return error.what();
    }
    return "";
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace

TEST_CASE("A native map comes back whole, and saves to the same bytes") {
    Map map = generateMap(kTankCombat, kTankCombat.geometry, 3);
    map.entities[startId(1)] = {EntityType::Start, {{30, 1}}, Compass::West};
    map.entities.at(nestId(5)).cell() = {1, 1};
    map.settings.tunables.boltSpeed = 99;
    map.settings.accepted = {{"pocket", {{3, 4}, {4, 4}}}};
    map.settings.foreignKeys = {{"author's \"note\"", R"({"a": [1, "é"]})"}};
    const std::string text = writeKilnJson(map);
    const Map back = readKilnJson({"map.kiln.json", text}, {}).map;
    CHECK(back == map);
    CHECK(writeKilnJson(back) == text);
}

TEST_CASE("A map of format version 1 still opens") {
    const Map map = loadMap(sourcePath("tests/data/frozen/version-1.kiln.json"));
    CHECK(map.geometry() == Geometry{{2, 1}, {4, 3}, true});
    CHECK(rowsOf(map.terrain.tiles()) == std::vector<std::string>{"########", "#....#.#", "########"});
    CHECK(map.starts() == std::vector{Start{{1, 1}, Compass::South}});
    CHECK(map.settings.tunables.tankSpeed == 20);
    CHECK(map.settings.edgeCap == 100);
    CHECK(Baker(map).findings().at(0).accepted);
}

TEST_CASE("A text grid reads the same however it was saved") {
    const Tiles clean = readTextGrid({"a.txt", "#..#\n.##.\n"}).tiles;
    for (const char* text : {"#..#\r\n.##.\r\n", "\xEF\xBB\xBF#..#\n.##.", "#..#  \n.##.\n\n\n",
                             "Level one\n\n#..#\n.##.\n", "X00@\n0110\n"}) {
        CHECK(readTextGrid({"a.txt", text}).tiles == clean);
    }
}

TEST_CASE("Bad maps are refused with file, place and cause") {
    const auto text = [](const char* bytes) { return errorOf([&] { importMap({"a.txt", bytes}, {}); }); };
    CHECK_THAT(text("###\n####\n####\n"), Contains("a.txt:1:4"));
    CHECK_THAT(text(""), Contains("there is no grid"));

    const std::string good = writeKilnJson(drawnMap({"#..", "..#"}, {3, 2}));
    const auto json = [&](const char* from, const char* to) {
        return errorOf([&] { readKilnJson({"a.json", replaced(good, from, to)}, {}); });
    };
    CHECK_THAT(json(R"("version": 3)", R"("version": 99)"), Contains("a.json:3:14"));
    CHECK_THAT(json(R"("version": 3)", R"("version": 99)"), Contains("newer Mapkiln"));
    CHECK_THAT(json("#..", "#."), Contains("this row has 2 cells"));
    CHECK_THAT(json("rooms", "caves"), Contains("unknown profile"));
    CHECK_THAT(json("tank_speed", "tank_sped"), Contains("unknown tunable"));
}

TEST_CASE("Every truncation of a native map or a replay is refused") {
    const Map map = drawnMap({"#..", "..#"}, {3, 2});
    const std::string saved = writeKilnJson(map);
    for (std::size_t length = 0; length + 1 < saved.size(); ++length) {
        REQUIRE_THAT(errorOf([&] {
                         readKilnJson({"cut.json", saved.substr(0, length)}, {});
                     }),
                     Contains("cut.json:"));
    }
    const std::string replay =
        R"({"ticks": 5, "events": [{"tick": 1, "do": "route", "tank": 0, "x": 1, "y": 1}]})";
    CHECK(readReplay({"whole.json", replay}, map).events.size() == 1);
    for (std::size_t length = 0; length < replay.size(); ++length) {
        REQUIRE_THAT(errorOf([&] {
                         readReplay({"cut.json", replay.substr(0, length)}, map);
                     }),
                     Contains("cut.json:"));
    }
}

TEST_CASE("A grid read as rooms is padded with walls and starts in its largest region") {
    const Map map = drawnMap({".#...", "##..."}, {3, 3});
    CHECK(rowsOf(map.terrain.tiles()) == std::vector<std::string>{".#...#", "##...#", "######"});
    CHECK(map.firstStart() == Cell{2, 0});
}

TEST_CASE("The optional parts of version 1 maps and replays still open") {
    const std::string path = sourcePath("tests/data/frozen/version-1-art-and-heights.kiln.json");
    const Map map = loadMap(path);
    const HeightMap heightMap = map.heightMap();
    CHECK(map.settings.art == ArtSettings{"", {{"tree", {"art/pine.obj"}}}});
    CHECK(std::vector{heightMap.at({7, 1}), heightMap.at({8, 1}), heightMap.at({9, 2}),
                      heightMap.highGround.from,
                      heightMap.highGround.percent} == std::vector{1, 10, 24, 4, 175});
    // The walker stops with its right side against the wall that goes up at 3,1.
    CHECK(mapkilnCommand(
              {"play", path, "--replay", sourcePath("tests/data/frozen/version-1-recorded.replay.json")})
              .out == "tick 40 motion 539cba3d\nwalker screen 0,0 cell 2,1 + 160,128\n");
}

TEST_CASE("Heights are saved, merged cell by cell, and named as lost by other formats") {
    const TempFolder scratch;
    const Map base = generateMap(kRooms, kRooms.geometry, 1);
    const auto raised = [&](Map map, Cell cell, CellValue height) {
        map.heights.set(cell, height, base.geometry().worldSize());
        return map;
    };
    Map map = raised(raised(base, {3, 3}, 24), {20, 12}, 1);
    map.settings.highGround.percent = 175;
    saveMap(map, scratch / "a.kiln.json");
    CHECK(loadMap(scratch / "a.kiln.json") == map);
    CHECK(saveMap(map, scratch / "a.tmx") == std::vector<std::string>{"heights"});
    CHECK(raised(raised(base, {3, 3}, 5), {3, 3}, 0) == base);
    const Merge merge = mergeMaps(base, raised(base, {3, 3}, 5), map);
    CHECK(merge.conflicts ==
          std::vector<std::string>{"the height of 3,3: it was 0; ours is 5; theirs is 24"});
    CHECK(merge.map == raised(map, {3, 3}, 5));
}
