#include "bake/edits/fixes/fix_all.h"
#include "bake/paths/doors.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

void protectAll(Map& map, const CellRect& cells) {
    for (const Cell cell : cells) {
        map.setValue(MapLayer::Protection, cell, 1);
    }
}

/// A hall over four screens, which takes the map over the cap.
constexpr CellRect kHall{{50, 38}, {20, 14}};

Map mapWithHall() {
    Map map = generateBareMap(kTankCombat, kTankCombat.geometry, 1, DoorLayout::Centred);
    map.terrain.paste(Tiles(kHall.size, Tile::Open), kHall.origin);
    return map;
}

} // namespace

TEST_CASE("Closing crossings takes spare doors before it walls a hall") {
    Baker baked(mapWithHall());
    REQUIRE(baked.findings().front().code == FindingCode::EdgeCap);
    const Patch patch = fixAll(baked, {}, FixGoal::FewestFindings).patch;
    baked.apply(patch);
    CHECK(countFindings(baked.findings()).errors == 0);
    CHECK(std::none_of(patch.walls().begin(), patch.walls().end(),
                       [](const CellChange& change) { return kHall.contains(change.cell); }));
}

TEST_CASE("No fix changes a protected cell") {
    Random random(8);
    int changes = 0;
    for (int round = 0; round < 60; ++round) {
        CAPTURE(round);
        Map map = noiseMap(random);
        map.settings.edgeCap = random.below(40);
        for (const Cell cell : map.geometry().cells()) {
            map.setValue(MapLayer::Protection, cell, random.percent(30) ? 1 : 0);
        }
        const FixAllResult result =
            fixAll(Baker(map), std::vector{FindingCode::Pocket, FindingCode::Detour, FindingCode::EdgeCap,
                                           FindingCode::ScreenIsland});
        for (const CellChange& change : result.patch.walls()) {
            CHECK(map.protection[change.cell] == 0);
            ++changes;
        }
    }
    CHECK(changes > 100);
}

TEST_CASE("A carve goes round protected walls, and fix says when there is no way round") {
    const TempFolder scratch;
    const auto fixed = [&](const Map& map) {
        saveMap(map, scratch / "a.kiln.json");
        return mapkilnCommand(
            {"fix", scratch / "a.kiln.json", "-o", scratch / "a.kiln.json", "--only", "screen-island"});
    };
    Map map = drawnMap({"########", "#..##.##", "#..##.##", "#..#####", "########"}, {4, 5});
    protectAll(map, {{3, 0}, {1, 3}});
    CHECK(fixed(map).status == 0);
    const Map after = loadMap(scratch / "a.kiln.json");
    CHECK(after.terrain[{3, 3}] == Tile::Open);
    CHECK(after.protection == map.protection);

    protectAll(map, {{3, 0}, {1, 5}});
    const Outcome refused = fixed(map);
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, Contains("Only a change to protected cells would fix these"));
    CHECK(loadMap(scratch / "a.kiln.json") == map);
}

TEST_CASE("The swarm's room is not dug through protected walls") {
    Map map = generateBareMap(kTankCombat, kTankCombat.geometry, 1, DoorLayout::Sealed);
    protectAll(map, map.geometry().cellsOf({0, 0}));
    const FixAllResult result = fixAll(Baker(map), std::vector{FindingCode::SpawnRoom});
    CHECK_THAT(result.patch, IsEmpty());
    CHECK(result.protectedFromFixing.size() == 1);
}

TEST_CASE("A carve offers its next-best places, well apart, and each of them works") {
    const Baker baked(generateBareMap(kRooms, {{2, 1}, {9, 20}, false}, 1, DoorLayout::Sealed));
    const std::vector<PlannedFix> fixes = planFixes(baked, baked.findings().front(), {}, 2);
    REQUIRE(fixes.size() == 3);
    for (std::size_t index = 0; index < fixes.size(); ++index) {
        CHECK(fixes[index].isAlternative == (index > 0));
        CHECK(toString(fixes[index].after) == "no problems");
        CHECK(std::abs(fixes[index].patch.walls()[0].cell.y -
                       fixes[(index + 1) % 3].patch.walls()[0].cell.y) > 4);
    }
}
