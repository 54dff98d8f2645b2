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

/// Of the tanks' bodies, and the walker's if there is one, which every profile has.
Hash motionHash(const Game& game);

/// The state hash, or without a swarm the motion hash.
Hash finalHash(const Game& game);

} // namespace mapkiln
