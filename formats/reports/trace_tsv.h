#pragma once

#include "sim/game.h"

namespace mapkiln {

/// A trace has a row of hashes for each tick, to find where two implementations of the game diverge. Without
/// a swarm there is only the motion hash. Both strings end in a line feed.
std::string traceHeader(const Game& game);
std::string traceRow(const Game& game);

} // namespace mapkiln
