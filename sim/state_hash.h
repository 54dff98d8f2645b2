#pragma once

#include "sim/game.h"

namespace mapkiln {

using Hash = std::uint32_t;

/// The state hash that the game's own tests check, and a separate hash of each section.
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

/// Hashes the tanks' bodies, and the walker if there is one, with what it has taken and opened. Works with
/// every profile.
Hash motionHash(const Game& game);

/// The state hash, or the motion hash if there is no swarm.
Hash finalHash(const Game& game);

} // namespace mapkiln
