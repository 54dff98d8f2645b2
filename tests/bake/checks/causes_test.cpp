#include "bake/checks/causes.h"
#include "bake/paths/doors.h"
#include "formats/io/json_reader.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

/// Walls only the screen's own side of its doors, as a brush would, which leaves dead doors round it.
Map withScreenSealed(Screen screen) {
    Map map = generateBareMap(kTankCombat, kTankCombat.geometry, 1, DoorLayout::Centred);
    for (const Cell cell : map.geometry().cellsOf(screen)) {
        if (map.geometry().cellsOf(screen).isRim(cell)) {
            map.terrain.set(cell, Tile::Wall);
        }
    }
    return map;
}

} // namespace

TEST_CASE("A sealed start is one cause, which points at the start, and JSON keeps every finding") {
    const TempFolder scratch;
    const std::string path = scratch / "a.kiln.json";
    const Baker baked(withScreenSealed({0, 0}));
    saveMap(baked.map(), path);
    REQUIRE(baked.findings().size() == 130);

    const std::vector<Cause> causes = causesOf(baked.findings(), baked.map(), baked.reach());
    REQUIRE(causes.size() == 1);
    CHECK(boundsOf(causes[0].headline(baked.findings()).cells) == CellRect{{1, 1}, {18, 13}});

    const Outcome text = mapkilnCommand({"check", path});
    CHECK(text.status == 1);
    CHECK_THAT(text.out, Contains("error: Start 0 is shut in"));
    CHECK_THAT(text.out,
               Contains("63 [screen-island], 1 [spawn-room], 63 [nest-cut-off], 1 [pocket], 2 [dead-door]"));
    CHECK(std::count(text.out.begin(), text.out.end(), '\n') == 3);

    const JsonValue json = JsonValue::parse({"a", mapkilnCommand({"check", path, "--json"}).out});
    CHECK(json["causes"].items(1)[0]["code"].string() == "start-shut-in");
    for (const JsonValue& finding : json["findings"].items(130)) {
        CHECK(finding["cause"].integer() == 0);
    }
    CHECK_THAT(mapkilnCommand({"fix", path, "-o", path, "--only", "start-shut-in"}).out,
               Contains("Carve a way out (1 cell opened)"));
}

TEST_CASE("A sealed room is one cause, and a pocket elsewhere is another") {
    Map map = withScreenSealed({3, 3});
    map.terrain.paste(Tiles({3, 3}, Tile::Wall), {24, 18});
    map.terrain.set({25, 19}, Tile::Open);
    const Baker baked(map);
    const std::vector<Cause> causes = causesOf(baked.findings(), baked.map(), baked.reach());
    REQUIRE(causes.size() == 2);
    CHECK(causes[0].headline(baked.findings()).code == FindingCode::ScreenIsland);
    // Its nest, its pocket and four dead doors.
    CHECK(causes[0].folded().size() == 6);
    CHECK(causes[1].headline(baked.findings()).cells == std::vector<Cell>{{25, 19}});
}

TEST_CASE("The findings of a sealed room give its size and place") {
    Map map = withScreenSealed({3, 3});
    map.terrain.paste(Tiles({18, 13}, Tile::Open), {61, 46});
    const Baker baked(map);
    const auto messageOf = [&](FindingCode code) {
        const auto found = std::ranges::find(baked.findings(), code, &Finding::code);
        return found == baked.findings().end() ? "" : found->message;
    };
    CHECK_THAT(messageOf(FindingCode::ScreenIsland), Contains("Screen 3,3 has 234 open cells and no way in"));
    CHECK_THAT(messageOf(FindingCode::Pocket), Contains("A pocket of 234 open cells at 61,46 "));
}
