#include "bake/edits/compare/merge.h"
#include "formats/maps/map_format.h"
#include "formats/native/foreign_keys.h"
#include "formats/native/kiln_json.h"
#include "formats/native/replay_json.h"
#include "formats/native/settings_json.h"
#include "formats/native/stamp_json.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

std::string frozen(const std::string& name) {
    return readFile(sourcePath("tests/data/frozen/" + name)).bytes;
}

/// The frozen file as it is saved today: the same text under the current version.
std::string resaved(const std::string& name, int version = kMapVersion) {
    constexpr std::string_view kKey = R"("version": )";
    std::string text = frozen(name);
    return text.replace(text.find(kKey) + kKey.size(), 1, std::to_string(version));
}

std::string withAfter(std::string text, std::string_view mark, std::string_view more) {
    return text.insert(text.find(mark) + mark.size(), more);
}

/// With a key of someone else's in each kind of object, laid out as we would save it.
std::string annotatedMap() {
    std::string text = resaved("version-1.kiln.json");
    for (const auto& [mark, more] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"("wrap": true)", R"(, "unit": "m")"},
             {R"("facing": "south")", R"(, "team": {"a/b": [1, null]})"},
             {R"("bolt_speed": 256)", ",\n    \"gravity\": 9.8"},
             {"[[6, 1]]", R"(, "why": "a vault")"},
             {"\"a vault\"}\n  ],\n", R"(  "high_ground": {"from": 10, "percent": 150, "snow": true},
  "//": "a comment",
  "/geometry/unit": "not the one above",
)"},
             {"\".#.#\",\n      \"####\"\n    ]", R"(, "name": "Hall")"}}) {
        text = withAfter(text, mark, more);
    }
    return text;
}

Import opened(const std::string& text) {
    return readKilnJson({"a.kiln.json", text}, {});
}

} // namespace

TEST_CASE("Each version up to the one that is saved has a frozen map and replay, and a newer is refused") {
    const TempFolder scratch;
    const int maps = JsonValue::parse({"a", writeKilnJson(drawnMap({"."}, {1, 1}))})["version"].integer();
    const int replays = JsonValue::parse({"a", writeReplay({})})["version"].integer();
    const std::string map = sourcePath("tests/data/frozen/version-1-art-and-heights.kiln.json");
    for (int version = 1; version <= maps; ++version) {
        CHECK_NOTHROW(opened(frozen(fmt::format("version-{}.kiln.json", version))));
    }
    for (int version = 1; version <= replays; ++version) {
        CHECK_NOTHROW(
            readReplay({"a", frozen(fmt::format("version-{}-recorded.replay.json", version))}, loadMap(map)));
    }
    // Nothing else in a newer file need make sense to us.
    const auto newer = [&](int version) {
        return scratch.write("new.json",
                             fmt::format(R"({{"format": "mapkiln-map", "version": {}}})", version + 1));
    };
    CHECK_THAT(mapkilnCommand({"check", newer(maps)}).err, Contains("from a newer Mapkiln"));
    CHECK_THAT(mapkilnCommand({"play", map, "--replay", newer(replays)}).err,
               Contains("from a newer Mapkiln"));
}

TEST_CASE("The frozen linked maps open whole, and the newest saves to the same bytes") {
    const Map map = loadMap(sourcePath("tests/data/frozen/version-2-linked.kiln.json"));
    CHECK(rowsOf(map.unpaddedTiles()) == std::vector<std::string>{"..#.", "..#."});
    CHECK(map.starts().front() == Start{{0, 1}, Compass::North});
    CHECK(Baker(map).findings().front().accepted);
    CHECK(map.protection[{2, 0}] == 1);

    Map newest = loadMap(sourcePath("tests/data/frozen/version-3-linked.kiln.json"));
    CHECK(writeKilnJson(newest) == frozen("version-3-linked.kiln.json"));
    newest.settings.absent = {};
    CHECK(newest == map);
}

TEST_CASE("The frozen link to a folder opens whole, and its warnings stay accepted") {
    const std::string path = sourcePath("tests/data/frozen/version-3-linked-game.kiln.json");
    CHECK(writeKilnJson(loadMap(path)) == frozen("version-3-linked-game.kiln.json"));
    CHECK(mapkilnCommand({"check", path, "--strict"}).out ==
          "rooms, 4 maps: 14 of 22 open cells reachable; no problems (3 accepted)\n");
}

TEST_CASE("The frozen map with switches opens whole") {
    const Map map = opened(frozen("version-3-switches.kiln.json")).map;
    CHECK(map.entities.at("crystal") == Entity{EntityType::Switch, {{1, 0}}, "red block", "toggle"});
    CHECK(map.entities.at("gate").when() == R"(not "red block" or key >= 2)");
    CHECK(map.settings.saveAndQuit == SaveAndQuit{true, {"red block"}});
}

TEST_CASE("Unknown keys survive in every object of a map, with a note") {
    const Import import = opened(annotatedMap());
    CHECK(writeKilnJson(import.map) == annotatedMap());
    Map ours = import.map;
    ours.settings.foreignKeys.clear();
    CHECK(ours == opened(frozen("version-1.kiln.json")).map);
    CHECK(import.source.noteTexts() ==
          std::vector<std::string>{R"(the key "unit" on line 5 is not Mapkiln's; it is kept, with 5 more)"});
}

TEST_CASE("A whole number in an unknown key keeps all its digits") {
    const std::string key = R"("id": [0.5, -12345678901234567890123, 7, 98765432109876543210987])";
    CHECK_THAT(writeKilnJson(opened("{" + key + "," + frozen("version-1.kiln.json").substr(1)).map),
               Contains(key));
}

TEST_CASE("An unknown key stays with its screen or warning as they move, and goes when they do") {
    Map map = opened(annotatedMap()).map;
    const Geometry narrow{{1, 1}, {4, 3}, true};
    const auto savedWithout = [&](int column) {
        Map after = map;
        after.terrain = Terrain(narrow);
        after.settings.accepted.resize(column == 0 ? 1 : 0, {});
        for (AcceptedWarning& warning : after.settings.accepted) {
            warning.cells = {{2, 1}};
        }
        after.settings.foreignKeys = movedForeignKeys(map, narrow, [&](Cell cell) {
            return cell.x / 4 == column ? std::nullopt : std::optional(Cell{cell.x % 4, cell.y});
        });
        return writeKilnJson(after);
    };
    CHECK_THAT(savedWithout(0), Contains("Hall"));
    CHECK_THAT(savedWithout(0), Contains("a vault"));
    CHECK_THAT(savedWithout(1), !Contains("Hall"));
    CHECK_THAT(savedWithout(1), !Contains("a vault"));
    CHECK_THAT(savedWithout(1), Contains("gravity"));

    map.settings.accepted.insert(map.settings.accepted.begin(), {"pocket", {{0, 0}}});
    CHECK_THAT(writeKilnJson(map), Contains(R"([[6, 1]], "why": "a vault")"));
}

TEST_CASE("Unknown keys in different objects merge") {
    const std::string base = resaved("version-1.kiln.json");
    const auto ours = [](const std::string& text) {
        return withAfter(text, R"("wrap": true)", R"(, "a": 1)");
    };
    const auto theirs = [](const std::string& text) { return withAfter(text, R"("south")", R"(, "a": 2)"); };
    const Merge merge = mergeMaps(opened(base).map, opened(ours(base)).map, opened(theirs(base)).map);
    CHECK_THAT(merge.conflicts, IsEmpty());
    CHECK(writeKilnJson(merge.map) == ours(theirs(base)));
}

TEST_CASE("A version 2 map opens whole") {
    Map map = opened(frozen("version-2.kiln.json")).map;
    CHECK(map.settings.art.gameFolder == "../game");
    CHECK(map.settings.art.bindings.at("turret") ==
          ArtBinding{"art/tank.glb", {"Top", "Gun"}, 180, 0.85, 600, {}, true});
    CHECK(map.settings.art.bindings.at("road_bend").sides == Sides::of({Compass::North, Compass::West}));
    CHECK(writeKilnJson(map) ==
          withAfter(resaved("version-2.kiln.json"), R"("budget": 600)", R"(, "own_colours": true)"));
    map.settings.art = {"", {{"tree", {"art/pine.obj"}}}};
    CHECK(writeKilnJson(map) == resaved("version-1-art-and-heights.kiln.json"));
}

TEST_CASE("Bindings merge one by one") {
    const Map base = opened(frozen("version-2.kiln.json")).map;
    Map ours = base;
    Map theirs = base;
    ours.settings.art.bindings.erase("tree");
    ours.settings.art.bindings["turret"].turn = 90;
    theirs.settings.art.bindings["turret"].turn = 0;
    theirs.settings.art.bindings["hull"] = {"hull.obj"};
    theirs.settings.art.gameFolder.clear();
    const Merge merge = mergeMaps(base, ours, theirs);
    CHECK_THAT(merge.map.settings.art.gameFolder, IsEmpty());
    CHECK_THAT(merge.map.settings.art.bindings, Includes("hull"));
    CHECK_THAT(merge.map.settings.art.bindings, !Includes("tree"));
    REQUIRE(merge.conflicts.size() == 1);
    CHECK_THAT(merge.conflicts[0], Contains("ours is art/tank.glb (nodes Top, Gun), turn 90"));
}

TEST_CASE("A version 1 stamp opens whole") {
    const Piece stamp = readStamp({"a", frozen("version-1.stamp.json")});
    CHECK(rowsOf(stamp.tiles(Tile::Open)) == std::vector<std::string>{".##", "#.#"});
    CHECK_FALSE(stamp.values[{0, 0}].has_value());
    CHECK(stamp.values[{1, 1}].value()[MapLayer::Heights] == 12);
    CHECK(stamp.values[{2, 0}].value()[MapLayer::Protection] == 1);
    CHECK(writeStamp(stamp) == resaved("version-1.stamp.json", 3));
}

TEST_CASE("A version 2 stamp opens whole") {
    const Piece stamp = readStamp({"a", frozen("version-2.stamp.json")});
    CHECK(stamp.entities.at("door") == Entity{EntityType::Lock, {{1, 0}, {1, 1}}, "key", true});
    CHECK(stamp.entities.at("stairs").to() == Cell{40, 7});
    CHECK_THAT(stamp.endingOutside, Includes("stairs"));
    CHECK(writeStamp(stamp) == resaved("version-2.stamp.json", 3));
}

TEST_CASE("A version 3 stamp opens whole, and its nests turn with it") {
    const Piece stamp = readStamp({"a", frozen("version-3.stamp.json")});
    CHECK(stamp.nests == std::vector<Cell>{{0, 0}, {1, 1}});
    CHECK(writeStamp(stamp) == frozen("version-3.stamp.json"));
    CHECK(turned(stamp, Turn::FlipAcross).nests == std::vector<Cell>{{2, 0}, {1, 1}});
}

TEST_CASE("A version 2 replay plays as it was recorded") {
    const auto played =
        mapkilnCommand({"play", sourcePath("tests/data/frozen/version-2-entities.kiln.json"), "--replay",
                        sourcePath("tests/data/frozen/version-2-recorded.replay.json")});
    CHECK_THAT(played.out, Contains("tick 120 motion 020c461b"));
    CHECK_THAT(played.out, Contains("Reached the goal in 8 steps"));
}

TEST_CASE("Protected cells are saved, and a format without them says so") {
    const TempFolder scratch;
    Map map = opened(frozen("version-1.kiln.json")).map;
    map.setValue(MapLayer::Protection, {1, 1}, 1);
    CHECK(opened(frozen("version-2-protected.kiln.json")).map == map);
    CHECK(writeKilnJson(map) == resaved("version-2-protected.kiln.json"));
    CHECK(saveMap(map, scratch / "a.tmx").back() == "protected cells");
}

TEST_CASE("A version 3 map keeps what it assumes, and in version 2 those keys are the user's") {
    const Map map = opened(frozen("version-3-assumptions.kiln.json")).map;
    CHECK(map.settings.unread.at(0).cells == std::vector<Cell>{{1, 0}});
    CHECK(map.settings.guessedStart == Cell{0, 0});
    CHECK(opened(writeKilnJson(map)).map == map);
    CHECK_THAT(writeKilnJson(opened(resaved("version-3-assumptions.kiln.json", 2)).map),
               Contains(R"("own:unread")"));
}
