#include "bake/edits/fixes/fix.h"
#include "formats/io/json_reader.h"
#include "tests/support/small_game.h"

namespace mapkiln {

namespace {

/// The code of each row of `check --json`, and how many findings it holds.
std::string rowsOf(const SmallGame& game) {
    std::string rows;
    const JsonValue report = JsonValue::parse({"", game.check({"--json"}).out});
    for (const JsonValue& cause : report["causes"].items()) {
        rows += cause["code"].string() + ' ' + std::to_string(cause["findings"].items().size()) + '\n';
    }
    return rows;
}

} // namespace

TEST_CASE("Each bad warp is a finding in its own map, on its own line, and leads nowhere") {
    const SmallGame game;
    game.addMap("a", {".....#", "#.#.##", "#.####"},
                doorAt({1, 1}, "inm", {0, 0}) + doorAt({3, 1}, "inn", {1, 0}) +
                    doorAt({5, 0}, "inn", {0, 0}) + doorAt({2, -3}, "inn", {0, 0}));
    game.addMap("inn", {".#"});
    game.link({"--start", "a:0,0"}, {kDoorRule});
    CHECK(game.findings() ==
          "warp-broken at 1,1 in a.tmx\nentity-blocked at 3,1 in a.tmx\nwarp-unusable at 5,0 in "
          "a.tmx\nwarp-unusable at 2,0 in a.tmx\nmap-unreached at 0,0 in inn.tmx\n");
    CHECK_FALSE(game.reaches("a.tmx:1,2"));
    const Outcome outcome = game.check();
    CHECK(outcome.status == 1);
    CHECK_THAT(
        outcome.out,
        Contains(
            R"(a.tmx:7:2: error: The warp "door 3,1" at 3,1 in a.tmx ends in a wall at 1,0 in inn.tmx)"));
    CHECK_THAT(outcome.out, Contains(R"(a.tmx:9:2: warning: The warp "door 2,-3" at 2,-3 lies outside)"));
    CHECK_THAT(outcome.out, Contains(R"("door 3,1" at 3,1 in a.tmx leads to it, but ends in a wall)"));
}

TEST_CASE("A warp to a file that is not linked is a way out") {
    const SmallGame game;
    game.addMap("a", {".."}, doorAt({1, 0}, "../other/sea", {0, 0}));
    game.addMap("../other/sea", {"."});
    game.link({"--start", "0,0"}, {kDoorRule});
    CHECK(game.warps() == "1,0 > out\n");
    CHECK(game.check({"--strict"}).status == 0);
}

TEST_CASE("Every trap is found, at the last step that has a way back") {
    const SmallGame game;
    game.addMap("town", {".....", "#.#.2", "####."},
                doorAt({1, 1}, "cellar", {0, 0}) + doorAt({3, 1}, "shop", {0, 0}));
    game.addMap("cellar", {"..."}, doorAt({2, 0}, "vault", {0, 0}));
    game.addMap("vault", {".."});
    game.addMap("shop", {"..."}, objectAt({2, 0}, "counter"));
    const std::vector<std::string> rules{kDoorRule, "counter is way-out",
                                         "tiles * is one-sided, enter=@enter, leave=@leave"};
    game.link({"--start", "town:0,0"}, rules);
    CHECK(game.findings() == "trap at 1,0 in town.tmx\ntrap at 4,0 in town.tmx\n");

    game.link({"--start", "town:0,0", "--start", "vault:1,0"}, rules);
    CHECK(game.findings() == "trap at 4,0 in town.tmx\n");
    game.link({"--start", "town:0,0", "--warps",
               game.folder.write("w.csv", "map,x,y,to_map,to_x,to_y\nvault,,,town,0,0\ntown,4,2,town,0,0\n")},
              rules);
    CHECK_THAT(game.findings(), IsEmpty());
}

TEST_CASE("A trap names the broken warp that was its way back") {
    const SmallGame game;
    game.addMap("a", {".."}, doorAt({1, 0}, "b", {0, 0}));
    game.addMap("b", {"..."}, doorAt({2, 0}, "aa", {0, 0}));
    game.link({"--start", "a:0,0"}, {kDoorRule});
    CHECK_THAT(game.check().out, Contains(R"(The way back may be the warp "door 2,0" at 2,0 in b.tmx)"));
}

TEST_CASE("Unreached maps that warps join are one row, which names the way in") {
    const SmallGame game;
    game.addMap("a", {"."});
    game.addMap("b", {".."}, doorAt({1, 0}, "d", {0, 0}));
    game.addMap("c", {"."});
    game.addMap("d", {".."}, doorAt({1, 0}, "a", {0, 0}));
    game.link({"--start", "a:0,0"}, {kDoorRule});
    CHECK(rowsOf(game) == "map-unreached 4\nmap-unreached 2\n");
    CHECK_THAT(game.check().out,
               Contains("The maps b.tmx and d.tmx, which warps join, are never reached: no warp"));
    CHECK_THAT(game.check({"--json"}).out,
               Contains("only maps that are never reached lead there, such as b.tmx"));
    game.addMap("a", {".#."}, doorAt({2, 0}, "b", {0, 0}));
    CHECK_THAT(game.check().out, Contains("at 2,0 in a.tmx leads to b.tmx, but no player gets to that warp"));
}

TEST_CASE("With a goal, a trap is a soft lock") {
    const SmallGame game;
    game.addMap("a", {"...#."}, doorAt({0, 0}, "a", {4, 0}) + objectAt({2, 0}, "crown"));
    game.link({"--start", "1,0"}, {kDoorRule, "crown is goal"});
    CHECK(game.findings() == "soft-lock at 4,0\n");
}

TEST_CASE("A leak is a reachable cell with nothing drawn, and is named at the gap") {
    const SmallGame game;
    game.addMap("a", {"    ", "# ##", "#. #"}, doorAt({2, 2}, "bare", {0, 0}));
    game.addMap("bare", {"  #"}, doorAt({1, 0}, "sealed", {0, 0}));
    game.addMap("sealed", {". # "}, doorAt({1, 0}, "a", {1, 2}));
    game.link({"--start", "a:1,2"}, {kDoorRule});
    CHECK(game.findings() == "leak at 1,1 in a.tmx\n");
    CHECK_THAT(game.check().out, Contains("reach 4 more cells"));
}

TEST_CASE("Empty scenery is one row, and an unreached map holds its pockets") {
    const SmallGame game;
    game.addMap("a", {"..#.#.#.."}, doorAt({1, 0}, "b", {0, 0}) + doorAt({8, 0}, "b", {0, 0}));
    game.addMap("b", {"..#."}, doorAt({1, 0}, "a", {0, 0}));
    game.addMap("unused", {".#."});
    game.link({"--start", "a:0,0"}, {kDoorRule});
    CHECK(rowsOf(game) == "map-unreached 3\npocket 1\nscenery 3\n");
    CHECK_THAT(game.check().out, Contains(R"(It holds the warp "door 8,0" at 8,0 in a.tmx.)"));
    CHECK_THAT(game.check({"--json"}).out,
               Contains(R"("level": "b.tmx", "open_cells": 3, "reachable_cells": 2})"));

    SECTION("Pockets that were accepted accept their map") {
        REQUIRE(mapkilnCommand({"accept", game.path(), "--only", "pocket"}).status == 0);
        CHECK(game.check({"--strict"}).status == 0);
        game.addMap("b", {"..#.#."}, doorAt({1, 0}, "a", {0, 0}));
        CHECK_THAT(game.check({"--strict"}).out, Contains("A pocket of 1 open cell at 5,0 in b.tmx"));
    }
    SECTION("An accepted map stays accepted while it is edited") {
        REQUIRE(mapkilnCommand({"accept", game.path()}).status == 0);
        game.addMap("unused", {"..#..#."});
        CHECK(game.check({"--strict"}).status == 0);
    }
}

TEST_CASE("The parts of a strip that end in walls are one row") {
    const SmallGame game;
    game.addMap("a", {"...", "..."}, objectOn({{0, 1}, {3, 1}}, "exit", {{"map", "b"}, {"place", "in"}}));
    game.addMap("b", {"##."}, objectOn({{0, 0}, {3, 1}}, "pad", {}, "in"));
    game.link({"--start", "a:0,0", "--start", "b:2,0"}, {"exit is warp, map=@map, to=@place, offset=keep"});
    CHECK(rowsOf(game) == "entity-blocked 2\n");
}

TEST_CASE("A misaimed warp is offered the nearest floor with room to walk, and no hole") {
    const SmallGame game;
    game.addMap("a", {".."}, doorAt({1, 0}, "wood", {2, 0}));
    game.addMap("wood", {"#.###...", "#####..."});
    game.link({"--start", "a:0,0"}, {kDoorRule});
    Baker baked(game.load().map);
    const std::vector<ProposedFix> fixes = proposeFixes(baked, baked.findings().front(), {});
    REQUIRE(fixes.size() == 1);
    CHECK_THAT(fixes.front().patch.walls(), IsEmpty());
    baked.apply(fixes.front().patch);
    CHECK(baked.map().nameOf(baked.map().entities.at("a.tmx:door 1,0").to().value()) == "5,0 in wood.tmx");
    CHECK(countFindings(baked.findings()).errors == 0);
}

} // namespace mapkiln
