#include "bake/edits/compare/merge.h"
#include "formats/batch_reports.h"
#include "formats/maps/map_format.h"
#include "formats/territory/wire.h"
#include "sim/state_hash.h"
#include "sim/timeline.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

constexpr Paint dab(Team team, int amount = 500) {
    return {team, amount, 0};
}

} // namespace

TEST_CASE("Territory is addressed by flooring, and painted in discs") {
    Territory territory;
    CHECK(territory.cellAt({0, 1999}) == Cell{64, 64});
    CHECK(territory.cellAt({-1, -128000}) == Cell{63, 0});
    CHECK_FALSE(territory.cellAt({-128001, 0}));
    CHECK_FALSE(territory.cellAt({0, 128000}));
    territory.paint({9, 9}, {});
    CHECK(territory.takeChanges() == std::vector<Cell>{{9, 8}, {8, 9}, {9, 9}, {10, 9}, {9, 10}});
    territory.paint({0, 0}, {.radius = 2});
    CHECK(territory.takeChanges().size() == 6);
    Territory wrapping({.wraps = true});
    wrapping.paint({0, 0}, {.radius = 2});
    CHECK(wrapping.takeChanges().size() == 13);
}

TEST_CASE("The owner follows the newest ten layers, and their expiry") {
    Territory territory;
    const auto after = [&](Team team, int amount) {
        territory.paint({1, 1}, dab(team, amount));
        return territory.ownerOf({1, 1});
    };
    CHECK(after(Team::Orange, 100) == Owner::Neutral);
    CHECK(after(Team::Orange, 5000) == Owner::Orange);
    territory.advanceTo(10);
    CHECK(after(Team::Blue, 5100) == Owner::Contested);
    territory.advanceTo(3599);
    CHECK(territory.ownerOf({1, 1}) == Owner::Contested);
    territory.advanceTo(3600);
    CHECK(territory.ownerOf({1, 1}) == Owner::Blue);
    for (int layer = 0; layer < 9; ++layer) {
        CHECK(after(Team::Orange, 20) == Owner::Blue);
    }
    CHECK(after(Team::Orange, 20) == Owner::Orange);

    Territory lasting({.lifetime = std::nullopt});
    lasting.paint({1, 1}, {});
    lasting.advanceTo(1000000);
    CHECK(lasting.ownerOf({1, 1}) == Owner::Orange);
}

TEST_CASE("An exact quarter reads 25%, and high ground outweighs low") {
    Territory territory;
    HeightMap heightMap;
    for (const Cell cell : CellRect{{0, 0}, {64, 64}}) {
        territory.paint(cell, dab(Team::Orange));
        territory.paint(cell + Offset{64, 0}, dab(Team::Blue));
        heightMap.heights.set(cell, 9, territory.size());
        heightMap.heights.set(cell + Offset{64, 0}, 10, territory.size());
    }
    territory.setHeightMap(heightMap);
    CHECK(territory.coverage() == Coverage{2500, 2500, 5000, 2500, 3750});
    const WireBytes delta = takeDelta(territory);
    CHECK(WireBytes(delta.end() - 4, delta.end()) == WireBytes{127, 63, 2, 127});
    territory.clear();
    CHECK(territory.coverage() == Coverage{0, 0, 10000, 0, 0});
}

TEST_CASE("Watching territory changes no hash, keeps off walls, and survives scrubbing") {
    const Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
    Game alone(map);
    Timeline watched(map, alone.world().tables);
    while (alone.now() < 180) {
        alone.tick();
        watched.tick();
    }
    CHECK(finalHash(watched.game()) == finalHash(alone));
    CHECK(watched.territory().ownerOf({0, 6}) == Owner::Neutral);
    CHECK(watched.territory().coverage().blue > 2000);
    watched.seek(60);
    CHECK(watched.territory().coverage() == watched.coverageBySecond()[1]);
}

TEST_CASE("A territory stream verifies, and a forged one is caught by its tick and cell or figure") {
    const Scratch scratch;
    const std::string map = sourcePath("samples/tank-combat.kiln.json");
    const std::string replay = scratch.write("r.json", R"({"ticks": 130, "events": []})");
    REQUIRE(mapkilnCommand({"territory", "record", map, "--replay", replay, "-o", scratch / "s"}).status ==
            0);
    CHECK(mapkilnCommand({"territory", "verify", map, "--replay", replay, scratch / "s"}).out ==
          "true: 3 updates\n");

    const std::string events =
        scratch.write("e.jsonl", R"({"type": "paint", "x": -0.5, "z": 3, "team": "blue", "radius": 0}
{"type": "paint", "x": 0, "z": 0, "team": "orange", "amount": 0.3, "radius": 0, "tick": 70})");
    REQUIRE(mapkilnCommand({"territory", "record", "--replay", events, "-o", scratch / "s"}).status == 0);
    const std::string truth = readFile(scratch / "s").bytes;
    const auto verdictOn = [&](const std::string& from, const std::string& to) {
        std::string forged = truth;
        const Outcome outcome =
            mapkilnCommand({"territory", "verify", "--replay", events,
                            scratch.write("f", forged.replace(truth.rfind(from), from.size(), to))});
        CHECK(outcome.status == 1);
        return outcome.out;
    };
    CHECK(has(verdictOn("[63,65,2,0]", "[63,65,1,0]"),
              "f:1: false at tick 60: cell 63,65 is claimed to be orange"));
    CHECK(
        has(verdictOn("[64,64,1,0]", "[]"), "f:2: false at tick 120: cell 64,64 is claimed to be unchanged"));
    CHECK(has(verdictOn(R"("neutral": 99.99)", R"("neutral": 99.9)"), "coverage neutral"));
    CHECK(has(verdictOn(truth.substr(truth.find('\n')), ""), "ends before"));
}

TEST_CASE("Heights are saved, merged cell by cell, and named as lost by other formats") {
    const Scratch scratch;
    const Map base = generateMap(kRooms, kRooms.geometry, 1);
    const auto raised = [&](Map map, Cell cell, CellValue height) {
        map.heights.set(cell, height, base.geometry().worldSize());
        return map;
    };
    Map map = raised(raised(base, {3, 3}, 24), {20, 12}, 1);
    map.settings.highGround.percent = 175;
    saveMap(map, scratch / "a.kiln.json");
    CHECK(loadMap(scratch / "a.kiln.json") == map);
    CHECK(saveMap(map, scratch / "a.tmx") == std::vector<std::string>{"heights"});
    CHECK(raised(raised(base, {3, 3}, 5), {3, 3}, 0) == base);
    const Merge merge = mergeMaps(base, raised(base, {3, 3}, 5), map);
    CHECK(merge.conflicts ==
          std::vector<std::string>{"the height of 3,3: it was 0; ours is 5; theirs is 24"});
    CHECK(merge.map == raised(map, {3, 3}, 5));
}

TEST_CASE("A batch does not depend on its threads, and its page keeps a name as text") {
    const Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
    const Batch batch = playBatch(map, {3, 90, 1});
    const std::string page = batchHtml(map, batch, "<b>&.kiln.json");
    CHECK((page == batchHtml(map, playBatch(map, {3, 90, 3}), "<b>&.kiln.json")));
    CHECK(has(page, "How &lt;b&gt;&amp;.kiln.json plays"));
    CHECK(batch.trials[0].kills > 0);
    CHECK(batch.trials[0].territory != batch.trials[1].territory);
}

TEST_CASE("A batch counts failed trips and stuck mites where a map has them") {
    const Batch sealed = playBatch(faultyMap("tank2-start-sealed.txt"), {1, 620});
    CHECK(sealed.trials[0].tripsFailed == 1);
    Map buried = faultyMap("wall-on-nest.txt");
    buried.settings.tunables.senseRange = 40;
    buried.settings.tunables.firePeriod = 1;
    buried.settings.tunables.respawnTicks = 2;
    for (const Cell nest : buried.nests()) {
        buried.terrain.set(nest, Tile::Wall);
    }
    CHECK(playBatch(buried, {1, 200}).trials[0].stuckMites > 0);
}

TEST_CASE("The diameter is the greatest distance between two cells of the region") {
    Random random(6);
    for (int round = 0; round < 12; ++round) {
        const Map map = noiseMap(random);
        const Cell start = anyCell(map.geometry(), random);
        if (map.terrain.isWall(start)) {
            continue;
        }
        const Flood region(map.terrain, start);
        Steps greatest = 0;
        for (const Cell cell : region.reached()) {
            const Flood from(map.terrain, cell);
            greatest = std::max(greatest, from.distance(from.reached().back()));
        }
        CHECK(diameterOf(map.terrain, start).steps == greatest);
    }
}
