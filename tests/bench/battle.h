#pragma once

#include <chrono>
#include <cstdint>
#include <utility>

namespace mapkiln {

/// Plays a generated world with the tanks sent across it. Gives the time of a tick, and the last state hash.
///
/// An earlier copy of this is built with the earlier game, so the two must go on playing alike.
std::pair<std::chrono::duration<double>, std::uint32_t> playBattle();

} // namespace mapkiln
