#include "bake/base/wording.h"
#include "editor/core/playtest.h"
#include "editor/core/reshape.h"
#include "editor/core/screen_edits.h"
#include "editor/core/workspace.h"
#include "tests/support/dungeons.h"

using namespace mapkiln;

namespace {

struct EntityBench : Workspace {
    explicit EntityBench(Map map) : Workspace(std::move(map)) { setTool(*findNamed(allTools(), "entity")); }

    void choose(DungeonType type, bool isStairs = false) {
        setSettings({.entityType = type, .placesStairs = isStairs});
    }
    void drag(Cell from, Cell to, bool erases = false, bool shift = false) {
        press({from, erases, shift});
        move({to, erases, shift});
        release();
    }
    const DungeonEntity& operator[](const DungeonId& id) const { return map().dungeon.at(id); }
};

} // namespace

TEST_CASE("The entity tool places, moves, copies and deletes, each in one step") {
    EntityBench bench(drawnDungeon({"S..#...", "...#..."}));
    bench.drag({1, 0}, {1, 0});
    CHECK(bench["key"] == DungeonEntity{DungeonType::Item, {{1, 0}}, "key"});
    bench.choose(DungeonType::Lock);
    bench.drag({3, 0}, {3, 1});
    CHECK(bench["lock"] == DungeonEntity{DungeonType::Lock, {{3, 0}, {3, 1}}, "key", true});
    CHECK(bench.map().terrain.isOpen({3, 1}));
    bench.drag({1, 0}, {2, 1});
    bench.drag({2, 1}, {5, 1}, false, true);
    CHECK(bench["key"].cells == std::vector<Cell>{{2, 1}});
    CHECK(bench["key-2"].cells == std::vector<Cell>{{5, 1}});
    CHECK(bench.marks().entity == "key-2");
    bench.eraseSelection();
    bench.drag({3, 0}, {3, 0}, true);
    CHECK(bench.map().dungeon.size() == 1);
    CHECK(!bench.marks().entity);
    CHECK(bench.document().history().steps().size() == 6);
    bench.editDocument().moveInHistory(0);
    CHECK(bench.map() == drawnDungeon({"S..#...", "...#..."}));
}

TEST_CASE("Stairs are one gesture, stay a pair when moved, and cannot end in a lock") {
    EntityBench bench(drawnDungeon({"S..#..D"}));
    bench.choose(DungeonType::Warp, true);
    bench.drag({1, 0}, {6, 0});
    CHECK(bench.map().dungeon.size() == 1);
    bench.drag({1, 0}, {4, 0});
    bench.drag({4, 0}, {5, 0});
    CHECK(bench["stairs"].to == Cell{5, 0});
    CHECK(bench["stairs-2"].to == Cell{1, 0});
    bench.choose(DungeonType::Warp);
    bench.drag({2, 0}, {4, 0});
    bench.drag({4, 0}, {0, 0});
    CHECK(bench["warp"].to == Cell{0, 0});
}

TEST_CASE("Entities follow screens that are added, removed or swapped") {
    Map map = openField(kRooms, {{2, 1}, {5, 5}});
    map.dungeon["warp"] = {.type = DungeonType::Warp, .cells = {{1, 1}}, .to = Cell{7, 2}};
    map.dungeon["water"] = {DungeonType::Lock, {{4, 3}, {5, 3}}, "raft"};
    CHECK(withScreensAdded(map, {0, 0}, Compass::East).value().dungeon.at("warp").to == Cell{12, 2});
    CHECK(withScreensRemoved(map, {1, 0}, Line::Column).value().dungeon ==
          Dungeon{{"water", {DungeonType::Lock, {{4, 3}}, "raft"}}});
    swappingScreens(map, {0, 0}, {1, 0}).applyTo(map);
    CHECK(map.dungeon.size() == 2);
    CHECK(map.dungeon.at("warp") ==
          DungeonEntity{.type = DungeonType::Warp, .cells = {{6, 1}}, .to = Cell{2, 2}});
}

TEST_CASE("The proof follows edits in the background, and a stale one is dropped") {
    Document document(drawnDungeon({"S.k.D.G"}));
    document.pollJobs();
    document.edit("Wall", changing({3, 0}, Tile::Wall));
    CHECK(document.awaitsJobs());
    awaitL2(document);
    CHECK(codesOf(document.baked(), Severity::Error) == std::vector<std::string>{"unreachable"});
    CHECK(document.baked().findings() == Baker(document.map()).findings());
}

TEST_CASE("The playtest puts the tank beside the walker, walks a play, and restarts when entities change") {
    Baker baked(drawnDungeon({".S.k.D.G"}));
    Playtest playtest(baked);
    CHECK(playtest.game().tanks()[0].cell() == Cell{0, 0});
    playtest.walk(baked.reach().proof()->solution.value());
    while (playtest.isRunning()) {
        playtest.advance(Playtest::Duration(0.2));
    }
    CHECK(playtest.game().walker()->player->outcome() == DungeonPlayer::Outcome::Won);
    const Replay replay = playtest.recording();
    Game again(baked.map());
    playReplay(again, replay);
    CHECK(finalHash(again) == replay.hash);

    baked.apply(Patch::between(baked.map().dungeon, {}));
    playtest.followEdit();
    CHECK(playtest.game().now() == 0);
    CHECK(!playtest.game().walker()->player);
}
