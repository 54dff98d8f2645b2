#pragma once

#include "sim/game.h"

namespace mapkiln {

using Hash = std::uint32_t;

/// The hash that the game pins in its own tests, and that of each of its sections alone.
struct StateHashes {
    Hash state = 0;
    Hash tanks = 0;
    Hash effects = 0;
    Hash mites = 0;
    Hash crowd = 0;
    Hash fields = 0;
};

/// The game must have a swarm.
StateHashes stateHashes(const Game& game);

/// Of the tanks' bodies alone, which every profile has.
Hash motionHash(const Game& game);

} // namespace mapkiln
