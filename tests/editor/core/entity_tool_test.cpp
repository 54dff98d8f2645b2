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

    void choose(EntityType type, bool isStairs = false) {
        setSettings({.entityType = type, .placesStairs = isStairs});
    }
    void drag(Cell from, Cell to, bool erases = false, bool shift = false) {
        press({from, erases, shift});
        move({to, erases, shift});
        release();
    }
    const Entity& operator[](const EntityId& id) const { return map().entities.at(id); }
};

} // namespace

TEST_CASE("The entity tool places, moves, copies and deletes, each in one step") {
    EntityBench bench(drawnDungeon({"S..#...", "...#..."}));
    bench.drag({1, 0}, {1, 0});
    CHECK(bench["key"] == Entity{EntityType::Item, {{1, 0}}, "key"});
    bench.choose(EntityType::Lock);
    bench.drag({3, 0}, {3, 1});
    CHECK(bench["lock"] == Entity{EntityType::Lock, {{3, 0}, {3, 1}}, "key", true});
    CHECK(bench.map().terrain.isOpen({3, 1}));
    bench.drag({1, 0}, {2, 1});
    bench.drag({2, 1}, {5, 1}, false, true);
    CHECK(bench["key"].cells == std::vector<Cell>{{2, 1}});
    CHECK(bench["key-2"].cells == std::vector<Cell>{{5, 1}});
    CHECK(bench.marks().entity == "key-2");
    bench.eraseSelection();
    bench.drag({3, 0}, {3, 0}, true);
    CHECK(named(bench.map().entities).size() == 1);
    CHECK(!bench.marks().entity);
    CHECK(bench.document().history().steps().size() == 6);
    bench.editDocument().moveInHistory(0);
    CHECK(bench.map() == drawnDungeon({"S..#...", "...#..."}));
}

TEST_CASE("Stairs are one gesture, stay a pair when moved, and cannot end in a lock") {
    EntityBench bench(drawnDungeon({"S..#..D"}));
    bench.choose(EntityType::Warp, true);
    bench.drag({1, 0}, {6, 0});
    CHECK(named(bench.map().entities).size() == 1);
    bench.drag({1, 0}, {4, 0});
    bench.drag({4, 0}, {5, 0});
    CHECK(bench["stairs"].to() == Cell{5, 0});
    CHECK(bench["stairs-2"].to() == Cell{1, 0});
    bench.choose(EntityType::Warp);
    bench.drag({2, 0}, {4, 0});
    bench.drag({4, 0}, {0, 0});
    CHECK(bench["warp"].to() == Cell{0, 0});
}

TEST_CASE("On a tank map the entity tool places notes, whatever was chosen for a dungeon") {
    Workspace workspace(makeMap(kTankCombat4x4, Terrain(kTankCombat4x4.geometry)));
    workspace.setTool(*findNamed(allTools(), "entity"));
    workspace.press({{1, 7}});
    workspace.release();
    CHECK(toString(workspace.map().entities.at("note")) == "note at 1,7, \"\"");
    CHECK(workspace.map().firstStart() == Cell{1, 7});
}

TEST_CASE("Entities follow screens that are added, removed or swapped") {
    Map map = openField(kRooms, {{2, 1}, {5, 5}});
    map.entities["warp"] = {EntityType::Warp, {{1, 1}}, Cell{7, 2}};
    map.entities["water"] = {EntityType::Lock, {{4, 3}, {5, 3}}, "raft", false};
    CHECK(withScreensAdded(map, {0, 0}, Compass::East).value().entities.at("warp").to() == Cell{12, 2});
    CHECK(withScreensRemoved(map, {1, 0}, Line::Column).value().entities ==
          Entities{*map.entities.find(startId(0)), {"water", {EntityType::Lock, {{4, 3}}, "raft", false}}});
    swappingScreens(map, {0, 0}, {1, 0}).applyTo(map);
    CHECK(named(map.entities).size() == 2);
    CHECK(map.entities.at("warp") == Entity{EntityType::Warp, {{6, 1}}, Cell{2, 2}});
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

    baked.apply(Patch::between(baked.map().entities, Entities{*baked.map().entities.find(startId(0))}));
    playtest.followEdit();
    CHECK(playtest.game().now() == 0);
    CHECK(!playtest.game().walker()->player);
}
