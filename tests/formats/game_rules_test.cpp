#include "formats/native/kiln_json.h"
#include "formats/native/linked_map.h"
#include "tests/support/small_game.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// A line for each row. A cell is # for a wall, and otherwise the hexadecimal sum of the sides by which it
/// can be left.
std::string exitsOf(const Map& map) {
    std::string rows;
    for (const Cell cell : CellRect{{}, map.unpaddedSize()}) {
        Sides exits;
        for (const Compass side : kCompassOrder) {
            if (map.terrain.stepFrom(cell, side)) {
                exits.add(side);
            }
        }
        rows += (cell.x == 0 && cell.y > 0 ? "/" : "") +
                (map.terrain.isWall(cell) ? "#" : fmt::format("{:x}", exits.bits));
    }
    return rows;
}

} // namespace

TEST_CASE("A selector takes objects by type, name, layer and patterns over their fields") {
    const SmallGame game;
    game.addMap("a", {"......"},
                objectAt({0, 0}, "Chest", {{"holds", "gold"}}, "big") +
                    objectAt({1, 0}, "chest", {{"act7", "give map, now"}}) +
                    objectAt({2, 0}, "Chest", {{"holds", ""}}) + objectAt({3, 0}, "", {}, "Hole in wall") +
                    objectAt({4, 0}, "Chester", {{"holds", "salt and pepper"}}));
    const auto [selector, wanted] =
        GENERATE(table<std::string, std::string>({{"Chest", "02"},
                                                  {"Chest*", "024"},
                                                  {"/^chest$/i", "012"},
                                                  {"* with .name=big", "0"},
                                                  {"* in Things with holds", "04"},
                                                  {"* in Other", ""},
                                                  {"Chest with no holds", "2"},
                                                  {R"(* with holds="")", "2"},
                                                  {"Chest* with holds!=gold", "24"},
                                                  {"* with act*=/^give .*, now/", "1"},
                                                  {"Chest with .index=1", "2"},
                                                  {R"(* with holds="salt and pepper" and .map=a)", "4"},
                                                  {"Hole in wall", "3"}}));
    CAPTURE(selector);
    game.link({"--start", "5,0"}, {selector + " is marker"});
    const Map map = game.load().map;
    std::set<int> columns;
    for (const auto& [id, entity] : named(map.entities)) {
        columns.insert(entity.cell().x);
    }
    CHECK(fmt::format("{}", fmt::join(columns, "")) == wanted);
}

TEST_CASE("Captures are numbered through the whole selector, and go into text with fields") {
    const SmallGame game;
    game.addMap("a", {".."}, objectAt({1, 0}, "key_red", {{"on3", "size=big"}, {"era", "old"}}));
    game.link({"--start", "0,0"},
              {R"(/key_(\w+)/ with /on(\d)/=/size=(.*)/ is item, item=$3 @{era} $1 key $2)"});
    const Map map = game.load().map;
    CHECK(named(map.entities).begin()->second.item() == "big old red key 3");
}

TEST_CASE("Rules make walls, floors, fences and one-sided cells, and the later replaces the earlier") {
    const SmallGame game;
    const auto exitsBy = [&](const std::vector<std::string>& rows, const std::string& objects,
                             const std::vector<std::string>& rules) {
        game.addMap("a", rows, objects);
        game.link({"--start", "0,0", "--layer", "Collision"}, rules);
        return exitsOf(game.load().map);
    };
    const std::string middle = objectAt({1, 0}, "thing");
    CHECK(exitsBy({"..."}, middle, {"thing is wall"}) == "0#0");
    CHECK(exitsBy({".#."}, middle, {"thing is floor"}) == "2a8");
    CHECK(exitsBy({"..."}, middle, {"thing is fence"}) == "000");
    CHECK(exitsBy({"..."}, middle, {"thing is fence, sides=east"}) == "280");
    CHECK(exitsBy({"..."}, middle, {"thing is one-sided, enter=not right"}) == "2a0");
    CHECK(exitsBy({"..."}, middle, {"thing is one-sided, leave=east"}) == "228");
    CHECK(exitsBy({".3."}, "", {"tiles Rail is fence, sides=west"}) == "028");
    CHECK(exitsBy({".3."}, middle, {"tiles Rail is wall", "thing is floor"}) == "2a8");
    CHECK(exitsBy({".#."}, "", {"tiles * in Collision with .id=1 is floor"}) == "2a8");
    CHECK(exitsBy({"..", "2.", ".."}, "", {"tiles * is one-sided, enter=@enter, leave=@leave"}) ==
          "6c/45/29");
}

TEST_CASE("A rule that makes walls stops the guessing of a layer") {
    const SmallGame game;
    game.addMap("a", {".#.."}, objectAt({3, 0}, "rock"));
    game.link({"--start", "0,0"}, {"rock is wall"});
    CHECK(exitsOf(game.load().map) == "2a8#");
}

TEST_CASE("A warp's end may be a string, a named place, an arrival or a numbered warp") {
    const SmallGame game;
    game.addMap("town", {"...."},
                objectAt({3, 0}, "door",
                         {{"go", "inn.tmx:2,0"}, {"map", "inn"}, {"place", "hall"}, {"number", "1"}}));
    game.addMap("inn", {"......"},
                objectAt({0, 0}, "sign", {}, "hall") + objectAt({1, 0}, "door", {}, "hall") +
                    objectAt({3, 0}, "spawn", {{"from", "cave"}}) +
                    objectAt({4, 0}, "spawn", {{"from", "town"}}) + objectAt({5, 0}, "door"));
    const auto [rule, end] = GENERATE(table<std::string, std::string>(
        {{"door with go=/(.*):(.*),(.*)/ is warp, map=$1, x=$2, y=$3", "2,0 in inn.tmx"},
         {"door is warp, map=@map, to=@place", "1,0 in inn.tmx"},
         {"door with map is warp, map=@map, at=spawn with from=@.map", "4,0 in inn.tmx"},
         {"door is warp, map=@map, at=door with .index=@number", "5,0 in inn.tmx"},
         {"door with map is way-out", "out"},
         {"door is warp, map=@map, to=@go",
          R"(leads to "inn.tmx:2,0" in inn.tmx, which has no object of that name)"},
         {"door with map is warp, map=@map, at=spawn with from=@place",
          "leads to inn.tmx, which has no spawn with from=hall to arrive on"},
         {"door with map is warp, map=@{map}s, x=0, y=0",
          R"(leads to "inns", and there is no such map (the nearest is "inn"))"},
         {"door with map is warp, map=@map, x=6, y=0",
          "leads to 6,0, which is outside inn.tmx, a map of 6x1 cells"},
         {"door is warp, map=@map, x=@place, y=0", "leads to hall,0, which must be two numbers"}}));
    game.link({"--start", "town:0,0"}, {rule});
    CHECK(game.warps() == "3,0 in town.tmx > " + end + '\n');
}

TEST_CASE("A warp that names a map and lacks the rest of its end is broken, though a later rule ignores "
          "everything") {
    const SmallGame game;
    game.addMap("a", {"..."},
                doorAt({1, 0}, "a", {0, 0}) +
                    objectAt({2, 0}, "door", {{"map", "a"}, {"X", "0"}, {"y", "0"}}));
    game.link({"--start", "0,0"}, {kDoorRule, "* is ignored"});
    CHECK_THAT(game.warps(), Contains(R"(2,0 > leads to "a", and has nothing for x=@x)"));
}

TEST_CASE("A strip keeps the player's offset, as far as the place reaches") {
    const SmallGame game;
    game.addMap("a", {"....", "...."},
                objectOn({{1, 1}, {3, 1}}, "exit", {{"map", "b"}, {"place", "north"}}));
    game.addMap("b", {"......", "......"}, objectOn({{3, 0}, {2, 1}}, "exit", {}, "north"));
    game.link({"--start", "a:0,0"}, {"exit is warp, map=@map, to=@place, offset=keep"});
    CHECK(game.warps() == "1,1 in a.tmx > 3,0 in b.tmx\n2,1 in a.tmx > 4,0 in b.tmx\n");
    CHECK(game.load().map.entities.at("a.tmx:exit 2,1 +1").cells.size() == 2);
}

TEST_CASE("Maps meet along an edge with a shift, where both have floor") {
    const SmallGame game;
    game.addMap("town", {"....", "...."}, "", {{"up", "route"}, {"shift", "-1"}});
    game.addMap("route", {"...", ".#."});
    game.link({"--start", "town:0,1"}, {".north is warp, map=@up, at=.south, offset=@shift, optional=true"});
    CHECK(game.warps() == "1,0 in town.tmx > 0,1 in route.tmx\n3,0 in town.tmx > 2,1 in route.tmx\n");
    CHECK(game.reaches("route.tmx:1,0"));
}

TEST_CASE("A table adds warps from a cell or from anywhere, however a spreadsheet saved it") {
    const SmallGame game;
    game.addMap("a", {"#..#."});
    game.addMap("b", {"..."}, objectAt({2, 0}, "", {}, "bed"));
    game.addMap("c", {".."});
    const std::string table =
        GENERATE(as<std::string>(), "map,x,y,to_map,to_x,to_y,to\na,,,b,,,bed\nb.tmx,0,0,c,1,0\n",
                 "\xEF\xBB\xBFWarps\r\n\r\nTo Map;Map;X;Y;To X;To Y;Note;To\r\n\"b\"; a "
                 ";;;;;\"one;\r\ntwo\";bed\r\n;;;;\r\nc;b;0.0;0;1;0\r\n");
    game.link({"--start", "a:1,0", "--warps", game.folder.write("warps.csv", table)}, {});
    CHECK(game.warps() == "0,0 in a.tmx > 2,0 in b.tmx\n0,0 in b.tmx > 1,0 in c.tmx\n");
    CHECK(game.reaches("c.tmx:0,0"));
    CHECK_FALSE(game.reaches("a.tmx:4,0"));
}

TEST_CASE("A bad row of a table is a finding on its line, and a bad header is refused") {
    const SmallGame game;
    game.addMap("a", {".."});
    game.link(
        {"--start", "0,0", "--warps",
         game.folder.write("warps.csv", "map,x,y,to_map,to_x,to_y\na,1,0,z,0,0\nq,1,0,a,0,0\na,one,0,a,0,0\n"
                                        "a,NaN,0,a,0,0\na,1,0,a,0,NaN\n")},
        {});
    const std::string report = game.check().out;
    CHECK_THAT(report, Contains("warps.csv:2: error:"));
    CHECK_THAT(report, Contains(R"(line 3 of warps.csv begins in "q")"));
    CHECK_THAT(report, Contains("line 4 of warps.csv begins at one,0"));
    CHECK_THAT(report, Contains("line 5 of warps.csv begins at NaN,0"));
    CHECK_THAT(report, Contains("leads to 0,NaN, which must be two numbers"));
    game.folder.write("warps.csv", "from,to\na,a\n");
    CHECK_THAT(game.check().err, Contains("begins with the header map,x,y,to_map,to_x,to_y"));
}

TEST_CASE("Starts come from options and from rules, and each is a way to begin") {
    const SmallGame game;
    game.addMap("a", {".#.#.#."}, objectAt({4, 0}, "bed"));
    game.link({"--start", "a:0,0", "--start", "a.tmx:2,0"}, {"bed is start"});
    CHECK(game.load().map.starts().size() == 3);
    CHECK(game.reaches("a.tmx:4,0"));
    CHECK_FALSE(game.reaches("a.tmx:6,0"));
    CHECK_THAT(game.findings(), IsEmpty());
}

TEST_CASE("A start past the edge of its map is refused, and does not land in the next map") {
    const SmallGame game;
    game.addMap("a", {".."});
    game.addMap("b", {"...."});
    const auto refusalOf = [&](const char* start) {
        return mapkilnCommand({"link", game.folder / "maps", "-o", game.path(), "--start", start}).err;
    };
    CHECK_THAT(refusalOf("a:4,0"), Contains("is outside a.tmx, a map of 2x1 cells"));
    CHECK_THAT(refusalOf("b.tmx:-2,0"), Contains("is outside b.tmx"));
    CHECK_THAT(refusalOf("c:0,0"), Contains(R"(is in "c", and no map has that name)"));
}

TEST_CASE("Maps of one name are told apart by the folders that a warp gives") {
    const SmallGame game;
    game.addMap("caves/room", {"."});
    game.addMap("towers/room", {".."});
    game.addMap("wild/a", {"..."}, doorAt({1, 0}, "towers/room", {1, 0}) + doorAt({2, 0}, "room", {0, 0}));
    game.link({"--start", "a:0,0"}, {kDoorRule});
    CHECK(game.warps() == "1,0 in a.tmx > 1,0 in room.tmx#2\n2,0 in a.tmx > leads to \"room\", which may be "
                          "maps/caves/room.tmx or maps/towers/room.tmx\n");
}

TEST_CASE("A warp to a map that has moved to another folder is broken") {
    const SmallGame game;
    game.addMap("caves/room", {"."});
    game.addMap("towers/top", {"."});
    game.addMap("wild/a", {"...."},
                doorAt({1, 0}, "towers/room", {0, 0}) + doorAt({2, 0}, "../towers/room.tmx", {0, 0}) +
                    doorAt({3, 0}, "exported/room.json", {0, 0}));
    game.link({"--start", "a:0,0"}, {kDoorRule});
    const std::string why = R"(, and there is no such map (the nearest is "maps/caves/room.tmx"))";
    CHECK(game.warps() == "1,0 in a.tmx > leads to \"towers/room\"" + why +
                              "\n2,0 in a.tmx > leads to \"../towers/room.tmx\"" + why +
                              "\n3,0 in a.tmx > 0,0 in room.tmx\n");
}

TEST_CASE("A route names its cells by their maps") {
    const SmallGame game;
    game.addMap("a", {".."}, doorAt({1, 0}, "b", {0, 0}));
    game.addMap("b", {"..#."});
    game.link({"--start", "a:0,0"}, {kDoorRule});
    const auto routeTo = [&](const std::string& cell) {
        return mapkilnCommand({"route", game.path(), "a.tmx:0,0", cell}).out;
    };
    CHECK_THAT(routeTo("b.tmx:1,0"),
               Contains("from 0,0 in a.tmx east 1 (warp to 0,0 in b.tmx) east 1 to 1,0 in b.tmx"));
    CHECK(routeTo("b.tmx:2,0") == "no route: 2,0 in b.tmx is a wall\n");
    CHECK(routeTo("b.tmx:3,0") == "no route: 3,0 in b.tmx is cut off from 0,0 in a.tmx\n");
}

TEST_CASE("A warp whose option is neither true nor false is broken, and the game still loads") {
    const SmallGame game;
    game.addMap("a", {".."}, objectAt({1, 0}, "door", {{"ask", "yes"}}));
    game.link({"--start", "0,0"}, {"door is warp, x=0, y=0, optional=@ask"});
    CHECK(game.warps() == "1,0 > has optional=yes, which must be true or false\n");
}

TEST_CASE("A misspelt field for the map gets a note") {
    const SmallGame game;
    game.addMap("a", {".."}, doorAt({1, 0}, "a", {0, 0}));
    CHECK_THAT(game.link({"--start", "0,0"}, {"door is warp, map=@mpa, x=@x, y=@y"}).err,
               Contains(R"(leads to no other map, as nothing that it fits has the field "mpa")"));
    CHECK_THAT(game.link({"--start", "0,0"}, {kDoorRule}).err, !Contains("no other map"));
}

TEST_CASE("Diagonal steps are an option") {
    const SmallGame game;
    game.addMap("a", {".#", "#."});
    game.link({"--start", "0,0"}, {});
    CHECK_FALSE(game.reaches("a.tmx:1,1"));
    game.link({"--start", "0,0", "--diagonal"}, {});
    CHECK(game.reaches("a.tmx:1,1"));
}

TEST_CASE("A copy of a game keeps its starts, one-sided cells, diagonals and every kind of warp") {
    const SmallGame game;
    game.addMap("a", {"....", ".2.."}, doorAt({2, 0}, "nowhere", {0, 0}) + doorAt({9, 9}, "a", {0, 0}));
    game.link({"--start", "0,0", "--start", "3,1", "--diagonal", "--warps",
               game.folder.write("w.csv", "map,x,y,to_map,to_x,to_y\na,,,a,3,0\n")},
              {kDoorRule, "tiles * is one-sided, enter=@enter, leave=@leave"});
    const Map copy = unlinked(game.load().map);
    const std::string saved = writeKilnJson(copy);
    CHECK(readKilnJson({"a.kiln.json", saved}, {}).map == copy);
    const std::filesystem::path frozen = sourcePath("tests/data/frozen/version-3-game.kiln.json");
    CHECK(saved == readFile(frozen).bytes);
}

TEST_CASE("In a version 2 map, a warp's key named optional is the user's own") {
    const Map map =
        readKilnJson({"a.kiln.json", R"({"format": "mapkiln-map", "version": 2, "profile": "rooms",
        "geometry": {"screens": [1, 1], "screen_size": [2, 1], "wrap": false}, "starts": [{"cell": [0, 0], "facing": "east"}],
        "entities": [{"id": "w", "type": "warp", "to": null, "cells": [[1, 0]], "optional": true}], "screens": [{"at": [0, 0], "rows": [".."]}]})"},
                     {})
            .map;
    CHECK_FALSE(map.entities.at("w").isOptional());
    CHECK_THAT(writeKilnJson(map), Contains(R"("own:optional": true)"));
}

} // namespace mapkiln
