#include "sim/game.h"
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

} // namespace

void addTickBenchmarks() {
    measure("Tick", [](benchmark::State&) { return playBattle(); });
}

} // namespace mapkiln
