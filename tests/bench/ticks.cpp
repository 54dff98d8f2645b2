#include "sim/statistics/patrol.h"
#include "sim/statistics/trial.h"
#include "tests/bench/suite.h"

namespace mapkiln {

namespace {

/// The mean time of a tick, with the tanks sent across a generated world.
Seconds playBattle() {
    constexpr int kTicks = 20 * kTicksPerSecond;
    Game game(usualWorld());
    for (TankNumber tank = 0; tank < std::ssize(game.tanks()); ++tank) {
        game.apply(event::Route{tank, usualWorld().nests()[10 + 13 * tank]});
    }
    const Seconds whole = timed([&] {
        while (game.now() < kTicks) {
            game.tick();
        }
    });
    return whole / kTicks;
}

constexpr Tick kTrialTicks = 60 * kTicksPerSecond;

/// Seed 1 as a batch plays it, with all that it observes.
Seconds playObserved() {
    const Game first(usualWorld());
    const std::vector<Cell> goals = usualWorld().nests();
    return processorTimeOf([&] {
               HeatMaps heat(usualWorld().geometry().worldSize());
               playTrial(first, 1, {kTrialTicks, goals, {}}, heat, [] {});
           }) /
           kTrialTicks;
}

/// The same seed and the same trips, with nothing observed.
Seconds playUnobserved() {
    Game game(usualWorld());
    const std::vector<Cell> goals = usualWorld().nests();
    return processorTimeOf([&] {
               game.apply(event::Reseed{1});
               Patrol patrol(game, 1, goals);
               while (game.now() < kTrialTicks) {
                   patrol.steer(game);
                   game.tick();
               }
           }) /
           kTrialTicks;
}

} // namespace

void addTickBenchmarks() {
    measure("Tick", [](benchmark::State&) { return playBattle(); });
    measure("Tick/in a batch", [](benchmark::State&) { return playObserved(); });
    measure("Tick/the same game, bare", [](benchmark::State&) { return playUnobserved(); });
    compare("A batch's tick against the bare game's", "Tick/in a batch", "Tick/the same game, bare");
}

} // namespace mapkiln
