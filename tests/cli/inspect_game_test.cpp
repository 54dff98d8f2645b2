#include "formats/inspect/inspection.h"
#include "tests/support/small_game.h"
#include "tests/support/sources.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

Inspection inspectionOf(const SmallGame& game, const ImportOptions& options = {}) {
    return inspectGame(game.folder / "maps", options);
}

/// A line for each rule, with the destinations that it resolves.
std::string warpRulesIn(const SmallGame& game, const ImportOptions& options = {}) {
    std::string lines;
    for (const Inspection::WarpRule& warps : inspectionOf(game, options).warpRules) {
        lines += fmt::format("{}: {} of {}\n", warps.rule, warps.resolved, warps.warps);
    }
    return lines;
}

} // namespace

TEST_CASE("inspect finds a game's warps however they are written") {
    const SmallGame game;
    // The objects of two maps, each of which gets the other's name.
    const auto rulesFor = [&](const std::function<std::string(const std::string&)>& objectsToward) {
        game.addMap("town", {"#...", "#..."}, objectsToward("inn"));
        game.addMap("inn", {"#...", "#..."}, objectsToward("town"));
        return warpRulesIn(game);
    };
    const auto rulesForOne = [&](const std::string& type, const TiledProperties& properties) {
        return rulesFor([&](const std::string& map) {
            TiledProperties filled;
            for (const auto& [name, value] : properties) {
                filled[name] = fmt::format(fmt::runtime(value), map);
            }
            return objectAt({1, 0}, type, filled) + objectAt({3, 1}, "pad", {}, "mat");
        });
    };
    CHECK(rulesForOne("link", {{"zone", "{}"}, {"exitX", "2"}, {"exitY", "1"}}) ==
          "link is warp, map=@zone, x=@exitX, y=@exitY: 2 of 2\n");
    CHECK(rulesForOne("link", {{"zone", "{}.tmx"}, {"x", "40"}, {"y", "24"}}) ==
          "link is warp, map=@zone, x=@x, y=@y, pixels=true: 2 of 2\n");
    CHECK(rulesForOne("door", {{"zone", "{}"}, {"cell", "2, 1"}}) ==
          R"(door with cell=/^(-?\d+)[ ,;]+(-?\d+)$/ is warp, map=@zone, x=$1, y=$2: 2 of 2)"
          "\n");
    CHECK(rulesForOne("door", {{"zone", "{}"}, {"place", "mat"}, {"sound", "creak"}}) ==
          "door is warp, map=@zone, to=@place: 2 of 2\n");
    CHECK(rulesForOne("link", {{"zone", "{}"}, {"place", "mat"}}) ==
          "link is warp, map=@zone, to=@place: 2 of 2\n");
    CHECK(rulesFor([](const std::string& map) {
              return objectOn({{1, 0}, {3, 1}}, "exit", {{"map", map}, {"place", "road"}}, "road");
          }) == "exit is warp, map=@map, to=@place, offset=keep: 2 of 2\n");
    CHECK(rulesForOne("door", {{"zone", "{}"}, {"nth", "0"}}) ==
          "door is warp, map=@zone, at=door with .index=@nth: 2 of 2\n");
    CHECK(rulesForOne("door", {{"goes", "{}#mat"}}) ==
          "door with goes=/^([^#]*)#([^#]*)/ is warp, map=$1, to=$2: 2 of 2\n");
    CHECK(
        rulesForOne("script", {{"line1", "say hello"}, {"line2", "warp({},2,1)"}}) ==
        R"(script with line*=/^warp\(([^,]*),([^,]*),([^)]*)/ is warp, map=$1, x=$2, y=$3, optional=true: 2 of 2)"
        "\n");
    CHECK(rulesFor([](const std::string& map) {
              return objectAt({1, 0}, map, {}, "portal") + objectAt({2, 1}, "arrival", {{"from", map}});
          }) == "* with .name=portal is warp, map=@.type, at=arrival with from=@.map: 2 of 2\n");
    CHECK_THAT(rulesForOne("sign", {{"about", "{}"}, {"text", "The way to {} 2 miles"}}), IsEmpty());
    game.addMap("exit", {".."}, objectAt({1, 0}, "exit"));
    CHECK_THAT(warpRulesIn(game), IsEmpty());
}

TEST_CASE("inspect joins maps along their edges, unless warps join them already") {
    const SmallGame game;
    game.addMap("town", {"..", ".."}, "", {{"map_up", "wood"}});
    game.addMap("wood", {"..", ".."});
    CHECK(warpRulesIn(game) == ".north is warp, map=@map_up, at=.south, offset=0, optional=true: 1 of 1\n");
    game.addMap("town", {"..", ".."}, doorAt({0, 0}, "wood", {0, 1}), {{"map_up", "wood"}});
    CHECK(warpRulesIn(game) == kDoorRule + ": 1 of 1\n");
}

TEST_CASE("inspect counts broken warps, does not explain them away, and prints a link that works") {
    const SmallGame game;
    game.addMap("a", {"......"},
                doorAt({1, 0}, "b", {1, 0}) + doorAt({2, 0}, "b", {2, 0}) + doorAt({3, 0}, "b", {3, 0}) +
                    doorAt({4, 0}, "b", {9, 0}));
    game.addMap("b", {"...#"}, doorAt({0, 0}, "a", {0, 0}));
    const std::string text = mapkilnCommand({"inspect", game.folder / "maps", "--start", "a:0,0"}).out;
    CHECK_THAT(text, Contains("resolves 4 of 5 destinations, 1 of them in a wall\n    a warp leads to 9,0"));
    CHECK_THAT(text,
               Contains("--layer Collision \\\n    --start a:0,0 \\\n    --rule '" + kDoorRule + "'\n"));
    CHECK_THAT(text, Contains("2 of 2 maps"));

    game.addMap("c", {"."}, doorAt({0, 0}, "one&#10;two", {0, 0}));
    CHECK_THAT(mapkilnCommand({"inspect", game.folder / "maps"}).out, Contains("leads to \"one\uFFFDtwo\""));
    std::filesystem::remove(game.folder / "maps/c.tmx");

    const ImportOptions given{.rules = {ImportRule::parse("door is warp, map=@map, x=@y, y=@x")}};
    CHECK(warpRulesIn(game, given) == "door is warp, map=@map, x=@y, y=@x: 1 of 5\n");
    game.link({"--start", "a:0,0"}, {kDoorRule});
    CHECK_THAT(mapkilnCommand({"inspect", game.path(), "--json"}).out,
               Contains(R"("given": true, "warps": 5, "resolved": 4, "in_walls": 1)"));
}

TEST_CASE("inspect finds the walls of maps that do not agree, and passes over their pictures") {
    const SmallGame game;
    const auto addMap = [&](const std::string& name, const std::vector<std::string>& layers,
                            const std::string& objects = "") {
        std::string xml = csvLayerOf("Ground", {2, 1}, "1,1");
        for (const std::string& layer : layers) {
            xml += csvLayerOf(layer, {2, 1}, "0,1");
        }
        game.folder.write("maps/" + name + ".tmx",
                          tmxOf({2, 1}, xml + "<objectgroup name=\"Things\">" + objects + "</objectgroup>"));
    };
    addMap("a", {"Walls", "Collision"});
    addMap("b", {"Walls", "collisions"});
    addMap("c", {"Collision"}, objectAt({0, 0}, "wall torch"));
    addMap("d", {}, objectAt({1, 0}, "blocker"));
    CHECK(commandLineOf(inspectionOf(game).suggested) ==
          "--layer Collision --layer collisions --rule 'blocker is wall'");
    CHECK_THAT(inspectionOf(game).outcome, Contains("of 4 open cells"));
    CHECK_THAT(fmt::to_string(fmt::join(inspectionOf(game).notes, "")), !Contains("all open"));
}

TEST_CASE("inspect tells from the warps' ends whether a layer named for walking marks walls or floor") {
    const SmallGame game;
    const auto optionsFor = [&](const std::string& tiles) {
        const auto addMap = [&](const std::string& name, const std::string& more) {
            game.folder.write(
                "maps/" + name + ".tmx",
                tmxOf({3, 1}, csvLayerOf("Ground", {3, 1}, "1,1,1") + csvLayerOf("Walkable", {3, 1}, tiles) +
                                  more + "<objectgroup>" + doorAt({0, 0}, "a", {1, 0}) + "</objectgroup>"));
        };
        addMap("a", "");
        addMap("b", csvLayerOf("Walkable2", {3, 1}, "1,0,0"));
        CHECK_THAT(inspectionOf(game).outcome, Contains("of 4 open cells"));
        return commandLineOf(inspectionOf(game).suggested);
    };
    CHECK(optionsFor("0,0,1") == "--layer Walkable --rule '" + kDoorRule + "'");
    CHECK(optionsFor("1,1,0") == "--layer Walkable --walls 0 --rule '" + kDoorRule + "'");
}

TEST_CASE("inspect suggests switches and gates, by their flags or their references") {
    const SmallGame game;
    game.addMap("a", {"...."},
                objectAt({1, 0}, "Lever", {{"flag", "red"}}) +
                    objectAt({2, 0}, "Barrier", {{"when", "red"}}) + objectAt({3, 0}, "Light switch"));
    CHECK(inspectionOf(game).rules ==
          std::vector<std::string>{"Lever is switch, flag=@flag, does=?", "Barrier is gate, when=@when"});
    CHECK_THROWS_WITH(ImportRule::parse(inspectionOf(game).rules.front()), Contains("does= takes set"));

    game.addMap("a", {"...."}, R"(<object id="1" type="Plate" x="16" y="0"><properties>
        <property name="works" type="object" value="2"/></properties></object><object id="2" type="Gate" x="32" y="0"/>)");
    CHECK(inspectionOf(game).rules ==
          std::vector<std::string>{"Plate is switch, doors=@works, does=?", "Gate is gate, when=any-switch"});
}

} // namespace mapkiln
