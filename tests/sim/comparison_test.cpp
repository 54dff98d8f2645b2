#include "bake/base/wording.h"
#include "bake/overlays/palette.h"
#include "formats/io/files.h"
#include "formats/io/json_reader.h"
#include "formats/reports/batch/heat_maps.h"
#include "sim/statistics/change.h"
#include "sim/statistics/places.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

MeasureChange changeInKills(const std::vector<int>& before, const std::vector<int>& after) {
    const auto trialsOf = [](const std::vector<int>& kills) {
        std::vector<Trial> trials(kills.size());
        for (std::size_t seed = 0; seed < kills.size(); ++seed) {
            trials[seed].kills = kills[seed];
        }
        return trials;
    };
    return changeOf(trialsOf(after), trialsOf(before), *findNamed(allMeasures(), "kills")).value();
}

} // namespace

TEST_CASE("The interval is that of Student's paired t-test") {
    // Student's own sleep data, in tenths of an hour: the interval is 7.001 to 24.599.
    const MeasureChange sleep =
        changeInKills({7, -16, -2, -12, -1, 34, 37, 8, 0, 20}, {19, 8, 11, 1, -1, 44, 55, 16, 46, 34});
    CHECK(std::abs(sleep.difference() - 15.8) < 1e-9);
    CHECK(std::abs(sleep.margin.value() - 8.799) < 0.005);
    CHECK(sleep.isSignificant());

    const MeasureChange unclear = changeInKills({0, 0, 0, 0}, {3, -1, 3, -1});
    CHECK_FALSE(unclear.isSignificant());
    CHECK(unclear.seedsToSettle == 44);
    CHECK_FALSE(changeInKills({0}, {100}).isSignificant());
    CHECK_FALSE(changeInKills({0, 0}, {1, 1}).isSignificant());
}

TEST_CASE("A harmless change is rarely called significant") {
    // One wall in the corner of a far screen changes where the swarm is scattered, and so every game.
    const Map map = generateBareMap(kTankCombat, kTankCombat.geometry, 1);
    constexpr std::size_t kSeedsEach = 4;
    const PlaytestBatch batch = playAgainst(walled(map, {38, 28}), map, {12 * kSeedsEach, 40});
    int differing = 0;
    int significant = 0;
    for (std::size_t first = 0; first < batch.trials.size(); first += kSeedsEach) {
        for (const Measure& measure : allMeasures()) {
            const auto change =
                changeOf(std::span(batch.trials).subspan(first, kSeedsEach),
                         std::span(batch.baseline->trials).subspan(first, kSeedsEach), measure);
            differing += change && change->margin > 0 ? 1 : 0;
            significant += change && change->isSignificant() ? 1 : 0;
        }
    }
    CAPTURE(significant, differing);
    REQUIRE(differing >= 40);
    CHECK(significant * 10 <= differing);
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

TEST_CASE("A heat map shows a wall that was painted after its batch") {
    const Map map = drawnMap({"#####", "#...#", "#####"}, {5, 3});
    const PlaytestBatch batch = playAgainst(map, map, {1, 600});
    REQUIRE(batch.heat.traffic[{2, 1}] > 0);
    for (const HeatMap& heatMap : heatMapsFor(batch)) {
        CHECK(heatMap.draw(walled(map, {2, 1}).terrain, batch).tints[{2, 1}] == kDimmedWall);
    }
}
