#include "formats/io/json_reader.h"
#include "tests/support/dungeons.h"
#include "tests/support/maps.h"

using namespace mapkiln;

namespace {

std::string savedDungeon(const TempFolder& scratch, const Map& map, const std::string& name = "a.kiln.json") {
    saveMap(map, scratch / name);
    return scratch / name;
}

} // namespace

TEST_CASE("check and solve give the recorded answer for each dungeon") {
    const JsonValue expected = JsonValue::parse(readFile(sourcePath("tests/data/dungeons/expected.json")));
    for (const JsonValue& want : expected.members()) {
        const std::string path = sourcePath("tests/data/dungeons/" + std::string(want.key()));
        INFO(path);
        const JsonValue report = JsonValue::parse({"report", mapkilnCommand({"check", path, "--json"}).out});
        CHECK(report["reachable_cells"].dump() == want["reachable_cells"].dump());
        const Outcome solve = mapkilnCommand({"solve", path, "--json"});
        const JsonValue answer = JsonValue::parse({"answer", solve.out});
        for (const char* key : {"steps", "soft_lock_steps", "unreachable"}) {
            CHECK(answer[key].dump() == want[key].dump());
        }
        CHECK(solve.status == (!want["steps"].isNull() && want["soft_lock_steps"].isNull() ? 0 : 1));
    }
}

TEST_CASE("solve lists what is done, and says why a map cannot be finished") {
    const TempFolder scratch;
    CHECK(mapkilnCommand({"solve", savedDungeon(scratch, drawnDungeon({"SkD1#1G"}))}).out ==
          R"(It can be finished in 4 steps:
      1  take "k1,0" at 1,0
      2  open "D2,0" at 2,0
      3  warp by "13,0" at 3,0
      4  reach "G6,0" at 6,0
No soft lock: a goal can be reached after every play.
)");
    CHECK_THAT(mapkilnCommand({"solve", savedDungeon(scratch, drawnDungeon({"S~G"}))}).out,
               Contains("no item gives one"));
    CHECK_THAT(mapkilnCommand({"solve", savedDungeon(scratch, drawnDungeon({"S.."}))}).out,
               Contains("no goal"));
    const Outcome walled = mapkilnCommand({"solve", savedDungeon(scratch, drawnDungeon({"#.G"})), "--json"});
    CHECK(walled.status == 1);
    CHECK_THAT(walled.out, Contains(R"("steps": null)"));
}

TEST_CASE("new makes a dungeon that passes, which render draws and diff compares") {
    const TempFolder scratch;
    const std::string path = scratch / "a.kiln.json";
    CHECK(mapkilnCommand({"new", path, "--dungeon", "--screens", "2x2"}).status == 2);
    CHECK(mapkilnCommand({"new", path, "--dungeon", "--profile", "tank-combat"}).status == 2);
    REQUIRE(mapkilnCommand({"new", path, "--profile", "rooms", "--dungeon"}).status == 0);
    CHECK(mapkilnCommand({"check", path, "--strict"}).status == 0);
    CHECK_THAT(mapkilnCommand({"render", path, "-o", scratch / "a.png", "--overlay", "needs"}).out,
               Contains("Needs key"));
    Map map = loadMap(path);
    const Cell goal = map.entities.at("goal").cells.front();
    CHECK(pictureIn(scratch / "a.png")[{8 * goal.x, 8 * goal.y}] == Colour::hex(0x4ADE80));
    map.entities.erase("raft");
    const Outcome diff = mapkilnCommand({"diff", path, savedDungeon(scratch, map, "b.kiln.json")});
    CHECK_THAT(diff.out, Contains("gives raft -> nothing"));
    CHECK_THAT(diff.out, Contains("[unreachable]"));
}

TEST_CASE("Baked placements hold the entities, with their text as it was") {
    const TempFolder scratch;
    REQUIRE(mapkilnCommand({"bake", savedDungeon(scratch, everyKindOfEntity()), "-o", scratch / "", "--emit",
                            "placements", "--force"})
                .status == 0);
    const std::string main = scratch.write("main.c", R"(#include "placements.h"
#include <stdio.h>
int main(void) {
    for (int i = 0; i < MAP_ENTITY_COUNT; ++i) {
        const map_entity *e = &MAP_ENTITIES[i];
        const map_entity_cell *last = &MAP_ENTITY_CELLS[e->first_cell + e->cell_count - 1];
        printf("%s|%d,%d|", e->id, last->x, last->y);
        if (e->type == MAP_ENTITY_LOCK) printf("%s %d", MAP_ITEM_NAMES[e->item], e->spends);
        if (e->type == MAP_ENTITY_WARP) printf("%d", e->to_x == MAP_ENTITY_NONE ? -1 : e->to_x);
        if (e->type == MAP_ENTITY_LEDGE) printf("%d", e->toward);
        puts("");
    }
})");
    CHECK(compileAndRunC(scratch, {main, scratch / "placements.c"}) ==
          "16,0|6,0|8\n18,0|8,0|6\nD4,0|4,0|key 1\nG10,0|10,0|\nM9,2|9,2|\nk2,0|2,0|\n"
          "lake \"Süd\" <&> $@^ ?\?/|1,2|raft 0\nr2,1|2,1|\nv5,1|5,1|2\nway out|10,2|-1\n");
}
