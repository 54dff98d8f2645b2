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
    const std::string folder = GENERATE("tests/data/dungeons/", "tests/data/switches/");
    const JsonValue expected = JsonValue::parse(readFile(sourcePath(folder + "expected.json")));
    for (const JsonValue& want : expected.members()) {
        const std::string path = sourcePath(folder + std::string(want.key()));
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

TEST_CASE("The baked C89 function opens each gate when its condition holds") {
    const TempFolder scratch;
    Map map = drawnDungeon({"Sk*RBRR"});
    map.entities["R5,0"][kWhenField] = "key >= 2 and (red or missing)";
    map.entities["R6,0"][kWhenField] = "not (red and key) or key >= 2";
    REQUIRE(mapkilnCommand(
                {"bake", savedDungeon(scratch, map), "-o", scratch / "", "--emit", "placements", "--force"})
                .status == 0);
    const std::string main = scratch.write("main.c", R"(#include "placements.h"
#include <stdio.h>
int main(void) {
    uint8_t flags[MAP_FLAG_COUNT];
    uint16_t held[MAP_ITEM_COUNT] = {0};
    int i, state;
    for (i = 0; i < MAP_ENTITY_COUNT; ++i) {
        const map_entity *e = &MAP_ENTITIES[i];
        if (e->type == MAP_ENTITY_SWITCH) printf("%s %d", MAP_FLAG_NAMES[e->flag_or_test], e->does == MAP_SWITCH_TOGGLE);
        for (state = 0; e->type == MAP_ENTITY_GATE && state < 6; ++state) {
            flags[0] = (uint8_t)(state / 3 * 7);
            held[0] = (uint16_t)(state % 3);
            printf("%d", map_gate_is_open(e, flags, held));
        }
        printf("|");
    }
    return 0;
})");
    CHECK(compileAndRunC(scratch, {"-std=c89 -pedantic-errors -Wconversion", main,
                                   scratch / "placements.c"}) == "red 1|111000|000111|000001|111101||");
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
          "16,0|6,0|8\n18,0|8,0|6\nD4,0|4,0|key 1\nG10,0|10,0|\nM9,2|9,2|\ncrystal|3,2|\nk2,0|2,0|\n"
          "lake \"Süd\" <&> $@^ ?\?/|1,2|raft 0\nportcullis|5,2|\nr2,1|2,1|\nv5,1|5,1|2\nway out|10,2|-1\n");
}
