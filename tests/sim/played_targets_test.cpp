#include "bake/base/wording.h"
#include "formats/io/json_reader.h"
#include "sim/statistics/played_targets.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

/// The western half is "West", and the eastern "East".
Map halved(Map map) {
    map.settings.design.districts = {{1, {"West", {}}}, {2, {"East", {}}}};
    for (const Cell cell : map.geometry().cells()) {
        map.setValue(MapLayer::Districts, cell, 2 * cell.x < map.geometry().worldSize().width ? 1 : 2);
    }
    return map;
}

} // namespace

TEST_CASE("Every played figure is a measure of each scope that it allows") {
    for (const FigureInfo& info : kFigureKinds) {
        CAPTURE(info.name);
        CHECK(&infoOf(info.figure) == &info);
        for (const Scope scope : {Scope::World, Scope::Starts, Scope::Districts}) {
            if (info.isPlayed() && info.allows(scope) && info.figure != Figure::Jams) {
                const Measure* measure = findNamed(measuresOf(scope), info.name);
                REQUIRE(measure != nullptr);
                CHECK(measure->needsSwarm == (info.needs == FigureInfo::Needs::Swarm));
            }
        }
    }
}

TEST_CASE("A trial's figures are those of watching every mite in every tick") {
    Map map = halved(generateMap(kTankCombat, kTankCombat.geometry, 1));
    map.settings.tunables.respawnTicks = 20;
    constexpr Tick kTicks = 240;
    const PlaytestBatch batch = playBatch(map, {1, kTicks});
    const Trial& trial = batch.trials[0];

    Game game(map);
    game.apply(event::Reseed{1});
    Patrol patrol(game, 1, batch.reachable);
    std::vector<Mite> before(game.mites().begin(), game.mites().end());
    Grid<std::int64_t> entries = batch.heat.tanks;
    int westKills = 0;
    int huntersNearTank = 0;
    while (game.now() < kTicks) {
        patrol.steer(game);
        game.tick();
        for (const Mite& mite : game.mites()) {
            const Mite was = std::exchange(before[mite.number], mite);
            const Cell cell = cellOf(mite.body.position);
            entries[cell] += mite.isAlive() && (!was.isAlive() || cellOf(was.body.position) != cell) ? 1 : 0;
            westKills += mite.deadTimer > was.deadTimer && cell.x < 80 ? 1 : 0;
            const bool isNear = game.now() % kTicksPerSecond == 0 &&
                                map.geometry().chebyshev(mite.cell, game.tanks()[2].cell()) <= kNearbyCells;
            huntersNearTank += isNear && mite.isAlive() && mite.mode == MiteMode::Hunt ? 1 : 0;
        }
    }
    CHECK(batch.heat.traffic == entries);
    REQUIRE(westKills > 0);
    CHECK(trial.districts.at(0).kills == westKills);
    CHECK(trial.districts.at(0).kills + trial.districts.at(1).kills == trial.kills);
    CHECK(trial.tanks[0].kills + trial.tanks[1].kills + trial.tanks[2].kills + trial.tanks[3].kills ==
          trial.kills);
    REQUIRE(huntersNearTank > 0);
    CHECK(trial.tanks[2].hunters == huntersNearTank / 4.0);
}

TEST_CASE("A played target is met or missed only when the games leave no doubt") {
    Map map = halved(generateBareMap(kRooms, kRooms.geometry, 1));
    PlaytestBatch batch = playBatch(map, {8, 1});
    for (std::int64_t noise = -3; Trial & trial : batch.trials) {
        trial.districts[0].stalledSeconds = 100 + noise;
        trial.districts[1].stalledSeconds = 120 - noise;
        noise = -noise;
    }
    const auto stateWith = [&](std::optional<double> least, std::optional<double> most,
                               std::optional<int> percent = {}) {
        map.settings.design.targets = {
            {Figure::StalledSeconds, Scope::Districts, {"West", "East"}, 0, "", least, most, percent}};
        return toString(judgePlayedTargets(map, batch).at(0).state);
    };
    CHECK(stateWith(90, 130) == "met");
    CHECK(stateWith(99, 130) == "unsettled");
    CHECK(stateWith(101, 130) == "unsettled");
    CHECK(stateWith(110, {}) == "missed");
    CHECK(stateWith({}, 110) == "missed");
    CHECK(stateWith({}, {}, 30) == "met");
    CHECK(stateWith({}, {}, 21) == "unsettled");
    CHECK(stateWith({}, {}, 10) == "missed");

    batch.trials[5].tripsFailed = 1;
    map.settings.design.targets = {{.figure = Figure::TripsFailed, .scope = Scope::World, .most = 0}};
    CHECK(toString(judgePlayedTargets(map, batch).at(0).state) == "missed");
}

TEST_CASE("playtest exits 1 if a target is missed or unsettled, and reports tanks and districts") {
    const TempFolder scratch;
    Map map = halved(generateBareMap(kRooms, kRooms.geometry, 1));
    map.settings.design.targets = {{.figure = Figure::Jams, .scope = Scope::World, .most = 0}};
    saveMap(map, scratch / "free.kiln.json");
    map.settings.tunables.tankSpeed = 0;
    saveMap(map, scratch / "stuck.kiln.json");

    const Outcome free = mapkilnCommand({"playtest", scratch / "free.kiln.json", "--ticks", "540", "--json"});
    CHECK(free.status == 0);
    const JsonValue report = JsonValue::parse({"a", free.out});
    CHECK(report["targets"].items(1)[0]["state"].string() == "met");
    CHECK(report["measures"]["stalled_seconds"]["mean"].real() == 0);
    CHECK(report["tanks"].items(1)[0]["trips_completed"]["mean"].real() ==
          report["measures"]["trips_completed"]["mean"].real());
    const std::vector<JsonValue> districts = report["districts"].items(2);
    CHECK(districts[1]["name"].string() == "East");
    CHECK_THAT(districts[0]["tank_traffic_percent"]["mean"].real() +
                   districts[1]["tank_traffic_percent"]["mean"].real(),
               Catch::Matchers::WithinAbs(100, 0.02));

    const Outcome stuck = mapkilnCommand({"playtest", scratch / "stuck.kiln.json", "--ticks", "540"});
    CHECK(stuck.status == 1);
    CHECK_THAT(stuck.out, Contains("Target missed: Jams: none (the world has 1)"));
    const Outcome once =
        mapkilnCommand({"playtest", scratch / "free.kiln.json", "--ticks", "540", "--seeds", "1"});
    CHECK(once.status == 1);
    CHECK_THAT(once.out, Contains("Target unsettled"));
    CHECK(
        mapkilnCommand({"playtest", scratch / "free.kiln.json", "--seeds", "2", "--max-seeds", "4"}).status ==
        2);
}
