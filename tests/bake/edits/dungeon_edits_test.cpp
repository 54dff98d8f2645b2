#include "bake/edits/compare/merge.h"
#include "bake/edits/fixes/dungeon_guard.h"
#include "bake/edits/fixes/fix_all.h"
#include "bake/edits/piece.h"
#include "bake/map/entity_clashes.h"
#include "formats/native/stamp_json.h"
#include "tests/support/dungeons.h"
#include "tests/textbook/textbook_dungeon.h"

using namespace mapkiln;

namespace {

Map patchedDungeon(Map map, const Patch& patch) {
    patch.applyTo(map);
    return map;
}

/// What can be reached with no items at all, and so without opening any lock.
std::set<Cell> reachedEmptyHanded(Map map) {
    std::erase_if(map.entities, [](const auto& entry) { return entry.second.type == EntityType::Item; });
    return TextbookDungeon(map).reachable;
}

} // namespace

TEST_CASE("No fix tunnels round a lock or a ledge") {
    for (const char* middle : {"#S..D.kG#", "#S..<..G#"}) {
        const Baker baked(drawnDungeon({"#########", "#...#...#", middle, "#...#...#", "#########"}));
        REQUIRE_THAT(baked.findings(), !IsEmpty());
        for (const Finding& finding : baked.findings()) {
            CHECK_THAT(planFixes(baked, finding, {}, 3), IsEmpty());
        }
    }
}

TEST_CASE("A sealed room is still carved into, from one side of a lock only") {
    const Baker baked(drawnDungeon({"Sk..D...G", "..#####..", "..##M##..", "#########"}));
    const FixAllResult result = fixAll(baked, {}, FixGoal::FewestFindings, {});
    CHECK_THAT(result.left, IsEmpty());
    CHECK_THAT(reachedEmptyHanded(patchedDungeon(baked.map(), result.patch)), !Includes(Cell{8, 0}));
    const std::vector<Cell> right{{2, 2}, {3, 2}, {5, 2}, {6, 2}};
    CHECK(keepsPassagesInForce(baked.map(),
                               Patch::painting(baked.map().terrain, std::span(right).first(2), Tile::Open)));
    CHECK(!keepsPassagesInForce(baked.map(), Patch::painting(baked.map().terrain, right, Tile::Open)));
}

TEST_CASE("On random dungeons, no fix opens a locked part, loses a reached one, or walls an entity") {
    Random random(21);
    int fixes = 0;
    for (int world = 0; world < 300; ++world) {
        const Baker baked(noiseDungeon(random));
        const Map& before = baked.map();
        // The fix for an entity on a wall is meant to open that wall.
        if (std::ranges::count(codesOf(baked, Severity::Error), "entity-blocked") > 0 ||
            std::ranges::count(codesOf(baked, Severity::Warning), "warp-unusable") > 0) {
            continue;
        }
        const std::set<Cell> reached = TextbookDungeon(before).reachable;
        const std::set<Cell> free = reachedEmptyHanded(before);
        for (const Finding& finding : baked.findings()) {
            for (const PlannedFix& fix : planFixes(baked, finding, {}, 1)) {
                ++fixes;
                const Map after = patchedDungeon(before, fix.patch);
                std::set<Cell> stillOpen = reached;
                std::erase_if(stillOpen, [&](Cell cell) { return after.terrain[cell] == Tile::Wall; });
                CHECK(std::ranges::includes(TextbookDungeon(after).reachable, stillOpen));
                if (finding.code != FindingCode::Detour) {
                    CHECK(stillOpen == reached);
                }
                CHECK(std::ranges::none_of(reachedEmptyHanded(after), [&](Cell cell) {
                    return reached.contains(cell) && !free.contains(cell);
                }));
                CHECK(std::ranges::none_of(fix.patch.walls(), [&](const CellChange& change) {
                    return occupies(before.entities, change.cell);
                }));
            }
        }
    }
    CHECK(fixes > 15);
}

TEST_CASE("A moved piece takes its entities, and the ends of warps that lead into it") {
    const Map map = drawnDungeon({"S1....", ".1v...", "......"});
    const Piece lifted = Piece::of(map, CellRect{{1, 1}, {2, 2}});
    const Map moved = patchedDungeon(map, movePatch(map, lifted, lifted.movedBy({3, 0})));
    CHECK(moved.entities.at("11,1").cells == std::vector<Cell>{{4, 1}});
    CHECK(moved.entities.at("11,1").to() == Cell{1, 0});
    CHECK(moved.entities.at("11,0").to() == Cell{4, 1});
    const Map spun =
        patchedDungeon(map, movePatch(map, lifted, turned(lifted, Turn::Clockwise), Turn::Clockwise));
    CHECK(spun.entities.at("v2,1") == Entity{EntityType::Ledge, {{2, 2}}, Compass::West});
    CHECK_THAT(movePatch(map, lifted, lifted.movedBy({0, -1})), IsEmpty());
}

TEST_CASE("A pasted piece adds copies of its entities, after a trip through the clipboard") {
    const Map map = drawnDungeon({"S1.1.2", "2.....", "......", "......"});
    Piece piece = readStamp({"clipboard", writeStamp(Piece::of(map, CellRect{{0, 0}, {4, 2}}))});
    const Map pasted = patchedDungeon(map, pastePatch(map, piece.movedBy({1, 2})));
    CHECK(named(pasted.entities).size() == 7);
    CHECK(pasted.entities.at("11,0-2") == Entity{EntityType::Warp, {{2, 2}}, Cell{4, 2}});
    CHECK(pasted.entities.at("20,1-2").to() == Cell{5, 0});
    CHECK_THAT(pastePatch(map, piece).entities, IsEmpty());
    const Map tanks = openField(kTankCombat, kTankCombat.geometry);
    CHECK_THAT(pastePatch(tanks, piece).entities, IsEmpty());
}

TEST_CASE("Entities merge field by field, and a clash or a double change is a conflict") {
    const Map base = drawnDungeon({"Sk.D...G"});
    Map ours = base;
    Map theirs = base;
    ours.entities["D3,0"].cells = {{4, 0}};
    theirs.entities["D3,0"][kSpendsField] = false;
    ours.entities["marker"] = {EntityType::Marker, {{2, 0}}};
    theirs.entities["marker"] = {EntityType::Marker, {{6, 0}}};
    theirs.entities.erase("k1,0");
    Merge merge = mergeMaps(base, ours, theirs);
    CHECK_THAT(merge.conflicts, IsEmpty());
    CHECK(merge.map.entities.at("D3,0") == Entity{EntityType::Lock, {{4, 0}}, "key", false});
    CHECK(merge.map.entities.at("marker-2").cells == std::vector<Cell>{{6, 0}});
    CHECK_THAT(merge.map.entities, !Includes("k1,0"));

    theirs.entities["ledge"] = {EntityType::Ledge, {{4, 0}}};
    ours.entities["k1,0"][kItemField] = "gem";
    merge = mergeMaps(base, ours, theirs);
    REQUIRE(merge.conflicts.size() == 2);
    CHECK_THAT(merge.conflicts[0], Contains("ours is item at 1,0, gives gem; theirs is nothing"));
    CHECK_THAT(merge.conflicts[1], Contains(R"(the lock "D3,0" and the ledge "ledge" are both at 4,0)"));
    CHECK(!findClash(merge.map.entities));
}
