#pragma once

#include <cstdint>

namespace mapkiln {

using GameSeed = std::uint16_t;

inline constexpr GameSeed kFirstSeed = 1337;

/// The game's only random number generator, an xorshift32. The game calls it the dice.
class GameRandom {
public:
    explicit GameRandom(GameSeed seed) : state_((seed * 2654435761U) ^ 0x9E3779B9U) {
        if (state_ == 0) {
            state_ = 1;
        }
    }

    /// Advances the state and returns it modulo `count`.
    int below(int count) {
        state_ ^= state_ << 13U;
        state_ ^= state_ >> 17U;
        state_ ^= state_ << 5U;
        return static_cast<int>(state_ % static_cast<std::uint32_t>(count));
    }

    std::uint32_t state() const { return state_; }

private:
    std::uint32_t state_;
};

} // namespace mapkiln
