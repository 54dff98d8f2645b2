#include "formats/import/source_cache.h"
#include "formats/native/kiln_json.h"
#include "formats/native/linked_map.h"
#include "formats/sources/rereading.h"
#include "tests/support/small_game.h"
#include "tests/support/sources.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

std::string levelsOf(const Import& import) {
    std::string ids;
    for (const PackedLevel& level : import.source.packing.levels()) {
        ids += (ids.empty() ? "" : " ") + level.id.label();
    }
    return ids;
}

std::string notesIn(const Import& import) {
    return fmt::format("{}", fmt::join(import.source.noteTexts(), "\n"));
}

Import linkedTo(const SmallGame& game, const std::vector<std::string>& sources,
                const std::vector<OptionText>& options = {}) {
    Link link{{}, {}, options};
    for (const std::string& source : sources) {
        link.sources.push_back({source});
    }
    return importLink(link, game.path());
}

} // namespace

TEST_CASE("A source may be a folder or a pattern, and may leave files out") {
    const SmallGame game;
    for (const char* name : {"b", "a", "cave/c1", "cave/deep/c2", "test_x", ".hidden", "backups/a"}) {
        game.addMap(name, {"."});
    }
    game.folder.write("maps/notes.txt", "not a map");
    game.folder.write("maps/a.tmj", "the export of a.tmx");
    CHECK(levelsOf(linkedTo(game, {"maps"})) ==
          "maps/a.tmx maps/b.tmx maps/cave/c1.tmx maps/cave/deep/c2.tmx maps/test_x.tmx");
    CHECK(levelsOf(linkedTo(game, {"maps/?.tmx"})) == "maps/a.tmx maps/b.tmx");
    CHECK(levelsOf(linkedTo(game, {"maps/**/c*.tmx"})) == "maps/cave/c1.tmx maps/cave/deep/c2.tmx");
    CHECK(levelsOf(linkedTo(game, {"maps/b.tmx", "maps/", "!maps/cave", "!maps/test_*"})) ==
          "maps/b.tmx maps/a.tmx");
    CHECK_THROWS_WITH(linkedTo(game, {"maps/z*"}), Contains(R"(there is no map in "maps/z*")"));
}

TEST_CASE("A map that a world in the folder places is taken once") {
    const SmallGame game;
    game.addMap("a", {"."});
    game.addMap("b", {"."});
    game.addMap("inn", {"."});
    game.folder.write(
        "maps/over.world",
        R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", "x": 16, "y": 0}]})");
    game.link({"--start", "a:0,0"}, {});
    CHECK(levelsOf(game.load()) == "maps/inn.tmx maps/a.tmx maps/b.tmx");
    CHECK(game.reaches("b.tmx:0,0"));
}

TEST_CASE("A link's maps need not agree on layer names, or have walls") {
    const SmallGame game;
    game.addMap("a", {".#"});
    game.folder.write("maps/b.tmx", tmxOf({2, 1}, csvLayerOf("Floor", {2, 1}, "1,1") +
                                                      csvLayerOf("COLLISION", {2, 1}, "1,0")));
    game.folder.write("maps/c.tmx", tmxOf({2, 1}, csvLayerOf("Sand", {2, 1}, "1,1")));
    game.folder.write("maps/d.tmx",
                      tmxOf({2, 1}, csvLayerOf("Sand", {2, 1}, "1,1") + csvLayerOf("Roofs", {2, 1}, "1,1")));
    const Import import = linkedTo(game, {"maps"}, {{"layer", "Collision"}});
    CHECK(Regions(import.map.terrain).openCells() == 6);
    CHECK_THAT(notesIn(import), Contains(R"(all open: "c.tmx", "d.tmx")"));
    CHECK_THROWS_WITH(linkedTo(game, {"maps"}, {{"layer", "Colision"}}),
                      Contains("no map of this world has a layer named"));
}

TEST_CASE("Routine notes never push out an important one") {
    const SmallGame game;
    for (int map = 0; map < 60; ++map) {
        game.folder.write(fmt::format("maps/m{}.tmx", map),
                          tmxOf({2, 1}, csvLayerOf(fmt::format("Walls {}", map), {2, 1}, "1,0")));
    }
    game.folder.write("maps/z.tmx", tmxOf({2, 1}, csvLayerOf("Walls", {2, 1}, "1,0") +
                                                      csvLayerOf("Obstacles", {2, 1}, "1,0")));
    const std::string notes = notesIn(linkedTo(game, {"maps"}, {{"rule", "Dor is goal"}}));
    CHECK_THAT(notes, Contains("further routine notes are left out"));
    CHECK_THAT(notes, Contains(R"(z.tmx: the layer "Obstacles" may hold walls too)"));
    CHECK_THAT(notes, Contains("the rule 'Dor is goal' fits nothing"));
}

TEST_CASE("Only what has changed is read again, and gives what a fresh reading does") {
    const SmallGame game;
    game.addMap("a", {"..."}, doorAt({2, 0}, "d", {0, 0}));
    game.addMap("b", {".."});
    game.addMap("c", {"."});
    game.link({"--start", "a:0,0"}, {kDoorRule, "tiles Rail is wall"});
    const ImportOptions options{.cache = std::make_shared<SourceCache>()};
    Import last = game.load(options);
    CHECK(options.cache->sourcesRead() == 3);
    const auto sourcesReadAgain = [&] {
        CHECK(digestsOnDisk(last.source) != digestsAsRead(last.source));
        last = game.load(options);
        CHECK(last.map == game.load().map);
        CHECK(digestsOnDisk(last.source) == digestsAsRead(last.source));
        return options.cache->sourcesRead();
    };
    game.addMap("b", {".3"});
    CHECK(sourcesReadAgain() == 1);
    game.addMap("d", {"."});
    CHECK(sourcesReadAgain() == 1);
    std::filesystem::remove(game.folder / "maps/c.tmx");
    CHECK(sourcesReadAgain() == 0);
    game.folder.write("ground.tsx",
                      R"(<tileset name="ground" tilewidth="16" tileheight="16" tilecount="4"/>)");
    CHECK(sourcesReadAgain() == 3);
}

TEST_CASE("A game too large for the tables is packed, checked and copied, and bakes none") {
    const SmallGame game;
    for (const char* name : {"a", "b", "c"}) {
        game.addMap(name, std::vector<std::string>(2, std::string(600, '.')), doorAt({599, 1}, "b", {0, 0}));
    }
    game.addMap("tall", std::vector<std::string>(1024, "."));
    game.link({"--start", "a:0,0"}, {kDoorRule});
    const Map map = game.load().map;
    REQUIRE_FALSE(map.geometry().fitsTables());
    CHECK(Reach(map).contains(*map.settings.packing.cellNamed("b.tmx:598,1")));
    CHECK(readKilnJson({"a.kiln.json", writeKilnJson(unlinked(map))}, {}).map.terrain == map.terrain);
    CHECK_THAT(mapkilnCommand({"bake", game.path(), "--emit", "bin", "-o", game.folder / "out"}).err,
               Contains("at most 1024x1024 cells"));
}

TEST_CASE("Every depth of an LDtk project can be linked, and a depth that is left out is a way out") {
    const TempFolder scratch;
    const std::string stairs =
        R"({"__identifier": "to", "__value": {"entityIid": "foot", "levelIid": "id-C"}})";
    std::string project = ldtkOf({{"Hall", {}, {"..."}, ldtkEntity("Stairs", {2, 0}, stairs, "head")},
                                  {"Cellar", {}, {"..#"}, ldtkEntity("Foot", {1, 0}, "", "foot")}});
    const std::string name = R"("identifier": "Cellar")";
    project.insert(project.find(name), R"("worldDepth": -1, )");
    ImportOptions options{.starts = {"Hall:0,0"}, .rules = {ImportRule::parse("Stairs is warp, to=@to")}};
    const std::string path = scratch.write("a.ldtk", project);
    CHECK(loadMap(path, options).entities.at("Stairs #head").isWayOut());
    options.set({"depth", "all"});
    const Map map = loadMap(path, options);
    CHECK(map.nameOf(map.entities.at("Stairs #head").to().value()) == "1,0 in Cellar");
    CHECK(Reach(map).cellCount() == 5);
}

} // namespace mapkiln
