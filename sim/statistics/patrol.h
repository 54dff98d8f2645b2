#pragma once

#include "sim/game.h"

#include <random>

namespace mapkiln {

/// How long a tank or a mite may stay in one cell before it counts as stalled, and as stuck.
inline constexpr Tick kStalledAfter = 3 * kTicksPerSecond;
inline constexpr Tick kStuckAfter = 10 * kTicksPerSecond;

/// Sends each tank on trips to goals chosen at random, in an order that depends only on the seed.
class Patrol {
public:
    struct Tour {
        Cell cell;
        /// When the tank entered the cell, or began its trip.
        Tick since = 0;
        /// Each tank has its own, so that its trips do not depend on when the others arrive.
        std::mt19937 goalRandom;
        int tripsCompleted = 0;
        int tripsFailed = 0;
    };

    /// The goals must outlive the patrol.
    Patrol(const Game& game, GameSeed seed, std::span<const Cell> goals);

    /// Call before each tick.
    void steer(Game& game);

    std::span<const Tour> tours() const { return tours_; }

private:
    std::span<const Cell> goals_;
    std::vector<Tour> tours_;
};

} // namespace mapkiln
