#pragma once

#include "bake/proof/state_space.h"

#include <algorithm>

namespace mapkiln {

/// The steps of a player from the start.
struct Play {
    std::vector<Step> steps;
    /// Whether it is known that no play does the same in fewer.
    bool isShortest = true;
    /// After how many steps the player saves and quits, each time that happens.
    std::vector<std::size_t> quits = {};
    /// Set if the play begins at another start than the first.
    std::optional<Cell> start = {};

    bool quitsAfter(std::size_t stepCount) const { return std::ranges::binary_search(quits, stepCount); }

    bool operator==(const Play&) const = default;
};

/// The shortest play that comes to one of `targets` through `allowed` states, or nothing if there is none or
/// the budget runs out. The budget counts moves between the places where a state can change.
std::optional<Play> shortestPlay(const StateSpace& space, const States& targets, const States& allowed,
                                 Returns returns, std::int64_t budget, const Progress& progress);

/// A play that always goes for the nearest thing to take or open. Every allowed state must lead to a target.
/// Returns nothing if the budget runs out.
std::optional<Play> greedyPlay(const StateSpace& space, const States& targets, const States& allowed,
                               Returns returns, std::int64_t budget, const Progress& progress);

} // namespace mapkiln
