#pragma once

#include "sim/game.h"

namespace mapkiln {

struct Pose {
    Position position;
    Angle angle{};
};

/// The pose of every moving object at one tick. Entries for dead mites and spent bolts are empty.
struct Poses {
    std::vector<std::optional<Pose>> hulls;
    std::vector<std::optional<Pose>> turrets;
    /// Grouped by tank.
    std::vector<std::optional<Pose>> bolts;
    std::vector<std::optional<Pose>> mites;
    std::vector<std::optional<Pose>> walkers;

    void take(const Game& game);
};

/// Interpolation between the previous tick and the current one. By default, draws the current tick.
struct Motion {
    const Poses* before = nullptr;
    double fraction = 1;

    /// New objects are not interpolated, and those that crossed the world's edge take the shorter path.
    Pose of(std::vector<std::optional<Pose>> Poses::*kind, std::size_t index, Pose now,
            const Geometry& geometry) const;
};

} // namespace mapkiln
