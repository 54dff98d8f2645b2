#include "tests/bench/battle.h"

#include "bake/edits/generate/generator.h"
#include "sim/state_hash.h"

namespace mapkiln {

std::pair<std::chrono::duration<double>, std::uint32_t> playBattle() {
    constexpr int kTicks = 20 * kTicksPerSecond;
    const Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
    Game game(map);
    for (TankNumber tank = 0; tank < std::ssize(game.tanks()); ++tank) {
        game.apply(event::Route{tank, map.nests()[10 + 13 * tank]});
    }
    const auto began = std::chrono::steady_clock::now();
    while (game.now() < kTicks) {
        game.tick();
    }
    return {(std::chrono::steady_clock::now() - began) / kTicks, finalHash(game)};
}

} // namespace mapkiln
