#pragma once

#include "sim/game.h"

namespace mapkiln {

struct Pose {
    Position position;
    Angle angle{};
};

/// Where everything was at one tick. Nothing is given for what was dead or spent.
struct Poses {
    std::vector<std::optional<Pose>> hulls;
    std::vector<std::optional<Pose>> turrets;
    /// Tank by tank.
    std::vector<std::optional<Pose>> bolts;
    std::vector<std::optional<Pose>> mites;
    std::vector<std::optional<Pose>> walkers;

    void take(const Game& game);
};

/// How far to draw things on their way from the last tick to this one. By default, all the way.
struct Motion {
    const Poses* before = nullptr;
    double fraction = 1;

    /// What has only just appeared is drawn where it is, and what crossed the wrap takes the short way.
    Pose of(std::vector<std::optional<Pose>> Poses::*kind, std::size_t index, Pose now,
            const Geometry& geometry) const;
};

} // namespace mapkiln
