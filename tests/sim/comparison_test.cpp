#include "bake/base/wording.h"
#include "formats/io/files.h"
#include "formats/io/json_reader.h"
#include "formats/reports/batch/heat_maps.h"
#include "sim/statistics/change.h"
#include "sim/statistics/played_targets.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

MeasureChange plainChange(const std::vector<double>& before, const std::vector<double>& after,
                          double tolerance = 0) {
    return changeOf(after, before, 1, {0, tolerance}, 0.05);
}

bool anyPlainTestDiffers(const PlaytestBatch& batch) {
    return std::ranges::any_of(measuresOf(Scope::World), [&](const Measure& measure) {
        return plainChange(valuesOf(batch.baseline->trials, measure), valuesOf(batch.trials, measure))
            .isSignificant();
    });
}

} // namespace

TEST_CASE("Critical values of t are those of the tables") {
    CHECK_THAT(criticalT(1, 0.05), Catch::Matchers::WithinAbs(12.706, 0.001));
    CHECK_THAT(criticalT(2, 0.01), Catch::Matchers::WithinAbs(9.925, 0.001));
    CHECK_THAT(criticalT(7, 0.001), Catch::Matchers::WithinAbs(5.408, 0.001));
    CHECK_THAT(criticalT(30, 0.05), Catch::Matchers::WithinAbs(2.042, 0.001));
    CHECK_THAT(criticalT(120, 0.001), Catch::Matchers::WithinAbs(3.373, 0.001));
}

TEST_CASE("The interval is that of Student's paired t-test") {
    // Student's own sleep data, in tenths of an hour: the interval is 7.001 to 24.599.
    const MeasureChange sleep =
        plainChange({7, -16, -2, -12, -1, 34, 37, 8, 0, 20}, {19, 8, 11, 1, -1, 44, 55, 16, 46, 34});
    CHECK(std::abs(sleep.difference() - 15.8) < 1e-9);
    CHECK(std::abs(sleep.margin.value() - 8.799) < 0.005);
    CHECK(sleep.verdict() == Verdict::Higher);

    // This one is -2.7 to 4.7.
    CHECK(plainChange({0, 0, 0, 0}, {3, -1, 3, -1}, 4).verdict() == Verdict::Unclear);
    CHECK(plainChange({0, 0, 0, 0}, {3, -1, 3, -1}, 5).verdict() == Verdict::Same);
    CHECK(plainChange({0, 0, 0, 0}, {3, -1, 3, -1}).seedsToSettle == 44);
    CHECK_FALSE(plainChange({0}, {100}).isSignificant());
    CHECK_FALSE(plainChange({0, 0}, {1, 1}).isSignificant());
}

TEST_CASE("At most one harmless change in twenty shows any difference, at whichever stop") {
    // Real games cost too much to play by the thousand. Both sides draw theirs from one pool, so every
    // difference is chance, and each measure has its real distribution.
    const Map map = generateBareMap(kTankCombat, kTankCombat.geometry, 1);
    const PlaytestBatch pool = playBatch(map, {16, 250});
    const std::vector<int> stops = BatchPlan{.maxSeeds = 64}.stops();
    REQUIRE(stops == std::vector{8, 16, 32, 64});
    const auto baseline = std::make_shared<PlaytestBatch>(pool);
    PlaytestBatch batch = pool;
    batch.baseline = baseline;
    batch.stopCount = static_cast<int>(stops.size());

    constexpr int kChanges = 200;
    Random random(1);
    int shown = 0;
    int shownWithoutCorrection = 0;
    for (int change = 0; change < kChanges; ++change) {
        batch.trials.clear();
        baseline->trials.clear();
        bool differs = false;
        bool differsWithoutCorrection = false;
        for (const int seeds : stops) {
            while (std::ssize(batch.trials) < seeds) {
                batch.trials.push_back(pool.trials[random.below(16)]);
                baseline->trials.push_back(pool.trials[random.below(16)]);
            }
            differs = differs || comparisonOf(map, batch).showsAnyDifference();
            differsWithoutCorrection = differsWithoutCorrection || anyPlainTestDiffers(batch);
        }
        shown += differs ? 1 : 0;
        shownWithoutCorrection += differsWithoutCorrection ? 1 : 0;
    }
    CHECK(shown <= kChanges / 20);
    CHECK(shownWithoutCorrection > kChanges / 5);
}

TEST_CASE("A wall in a far corner changes every game, and is not called a difference") {
    const Map map = generateBareMap(kTankCombat, kTankCombat.geometry, 1);
    const PlaytestBatch batch = playAgainst(walled(map, {38, 28}), map, {16, 60});
    CHECK(batch.trials[0].territory != batch.baseline->trials[0].territory);
    CHECK_FALSE(comparisonOf(map, batch).showsAnyDifference());
}

TEST_CASE("A batch stops at the first stop where it is settled, or at its limit") {
    Map map = generateBareMap(kRooms, kRooms.geometry, 1);
    CHECK(playAgainst(map, map, {.ticks = 600}).trials.size() == 8);
    CHECK(playAgainst(map, map, {11, 600}).trials.size() == 11);

    // A target that lies exactly on the mean cannot be settled by these games.
    const PlaytestBatch known = playBatch(map, {20, 1200});
    const double mean =
        statisticsOf(valuesOf(known.trials, *findNamed(measuresOf(Scope::World), "trips_completed"))).mean;
    map.settings.design.targets = {{.figure = Figure::TripsCompleted, .scope = Scope::World, .least = mean}};
    const PlaytestBatch batch = playBatch(map, {.ticks = 1200, .maxSeeds = 20});
    CHECK(batch.trials.size() == 20);
    CHECK(batch.stopCount == 3);
    CHECK(batch.heat.traffic == known.heat.traffic);
    CHECK(unsettledIn(map, batch) == std::vector{toString(map.settings.design.targets[0])});
}

TEST_CASE("A jam that only one map has is a difference") {
    const Map map = generateBareMap(kRooms, kRooms.geometry, 1);
    Map stuck = map;
    stuck.settings.tunables.tankSpeed = 0;
    const Comparison mended = comparisonOf(map, playAgainst(map, stuck, {8, 540}));
    REQUIRE(mended.jams.size() == 1);
    CHECK(mended.jams[0].cell == map.firstStart());
    CHECK(mended.jams[0].change.before == 6);
    CHECK(mended.jams[0].change.verdict() == Verdict::Lower);
    CHECK(comparisonOf(stuck, playAgainst(stuck, stuck, {8, 540})).jams.at(0).change.verdict() ==
          Verdict::Same);
}

TEST_CASE(
    "playtest --against finds a real change, none between a map and itself, and refuses another shape") {
    const TempFolder scratch;
    const Map map = generateBareMap(kRooms, kRooms.geometry, 1);
    Map slow = map;
    slow.settings.tunables.tankSpeed = 6;
    saveMap(map, scratch / "a.kiln.json");
    saveMap(slow, scratch / "slow.kiln.json");
    const auto trips = [&](const std::string& name) {
        const Outcome outcome =
            mapkilnCommand({"playtest", scratch / name, "--against", scratch / "a.kiln.json", "--json",
                            "--report", scratch / "a.html"});
        return JsonValue::parse({"a", outcome.out})["changes"]["trips_completed"];
    };
    CHECK(trips("a.kiln.json")["interval"].items(2)[1].real() == 0);
    CHECK_FALSE(trips("a.kiln.json")["significant"].boolean());
    const JsonValue slower = trips("slow.kiln.json");
    CHECK(slower["significant"].boolean());
    CHECK(slower["interval"].items(2)[1].real() < 0);

    const std::string page = readFile(scratch / "a.html").bytes;
    CHECK_THAT(page, Contains("Changes from a.kiln.json"));
    CHECK_THAT(page, Contains("Change in traffic"));
    CHECK_THAT(page, Contains(R"(href="#at-17-9-17x9")"));
    CHECK_THAT(page, Contains(R"(id="at-17-9-17x9")"));

    saveMap(twoDoors(), scratch / "other.kiln.json");
    CHECK_THAT(
        mapkilnCommand({"playtest", scratch / "a.kiln.json", "--against", scratch / "other.kiln.json"}).err,
        Contains("cannot be compared"));
}

TEST_CASE("Both maps are played on the same trips") {
    // The dead end can be reached in one map only. Were it a goal there, the traffic would differ.
    const Map smaller = drawnMap({"#########", "#.......#", "#.......#", "#########", "#########"}, {9, 5});
    Map larger = smaller;
    larger.terrain.set({4, 3}, Tile::Open);
    const PlaytestBatch batch = playAgainst(larger, smaller, {2, 1200});
    CHECK(batch.trials[0].tripsCompleted > 3);
    CHECK(batch.heat.traffic == batch.baseline->heat.traffic);
}

TEST_CASE("A batch names the screens that nobody visits and the place where a tank is stuck") {
    Map map = generateBareMap(kRooms, kRooms.geometry, 1);
    const PlaytestBatch brief = playBatch(map, {1, 60});
    REQUIRE(deadSpace(map.geometry(), brief).size() == 3);
    CHECK(figuresByScreen(map.geometry(), brief)[0].entries > 0);
    CHECK_THAT(jams(map.geometry(), brief), IsEmpty());

    map.settings.tunables.tankSpeed = 0;
    const std::vector<Jam> stuck = jams(map.geometry(), playBatch(map, {1, 540}));
    REQUIRE(stuck.size() == 1);
    CHECK(stuck[0].cell == map.firstStart());
    CHECK(stuck[0].stalledSeconds == 6);
}

TEST_CASE("A screen with no kills is dead space, however many mites cross it") {
    const Map map = generateBareMap(kRooms, kRooms.geometry, 1);
    PlaytestBatch batch = playBatch(map, {1, 1});
    for (const Cell cell : batch.reachable) {
        batch.heat.traffic[cell] = 100;
        batch.heat.tanks[cell] = 1;
        batch.heat.kills[cell] = map.geometry().screenOf(cell) == Screen{1, 0} ? 0 : 1;
    }
    REQUIRE(deadSpace(map.geometry(), batch).size() == 1);
    CHECK(deadSpace(map.geometry(), batch)[0].screen == Screen{1, 0});
}

TEST_CASE("Every heat map tells a wall from the floor, even a wall that was painted after its batch") {
    const Map map = drawnMap({"#####", "#...#", "#####"}, {5, 3});
    const PlaytestBatch batch = playAgainst(map, map, {1, 600});
    REQUIRE(batch.heat.traffic[{2, 1}] > 0);
    for (const HeatMap& heatMap : heatMapsFor(batch)) {
        CAPTURE(heatMap.title);
        const Grid<Colour> tints = heatMap.draw(walled(map, {2, 1}).terrain, batch).tints;
        const Colour wall = tints[{0, 0}];
        const Colour floor = tints[{1, 1}];
        CHECK(tints[{2, 1}] == wall);
        CHECK(std::abs(wall.red - floor.red) + std::abs(wall.green - floor.green) +
                  std::abs(wall.blue - floor.blue) >
              150);
    }
}
