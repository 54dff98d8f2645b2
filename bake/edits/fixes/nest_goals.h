#pragma once

#include "bake/figures/subjects.h"
#include "bake/paths/steps.h"

namespace mapkiln {

/// The targets that a move of nests must meet: the one being fixed, and those about nests that are met
/// already. Walls do not change, so the steps from each subject are found once.
class NestGoals {
public:
    /// The steps from each subject to some nests, shortest first.
    using NestSteps = std::vector<std::vector<Steps>>;

    NestGoals(const Map& map, const Target& missed);

    /// The target being fixed, and then stricter ones that hold its values near one that a subject has now.
    /// Moving three subjects toward a fourth is at first no gain by the target itself, whose values may lie
    /// anywhere.
    std::vector<Target> aims(std::span<const Cell> nests) const;
    /// Puts one of those in the place of the target being fixed.
    void aimAt(const Target& aim) { goals_.front().target = aim; }

    NestSteps stepsTo(std::span<const Cell> nests) const;

    /// Zero if every target is met by the nests of `staying` together with those on `added`.
    double shortfallWith(const NestSteps& staying, std::span<const Cell> added) const;

    /// For each subject, the distance beyond which another nest would change no figure.
    std::vector<Steps> horizons(const NestSteps& staying) const;
    /// Cells with the same signature have the same effect on every figure. It is empty if they have none.
    void signatureOf(std::span<const Cell> cells, std::span<const Steps> horizons,
                     std::vector<Steps>& signature) const;

private:
    struct Goal {
        Target target;
        /// Indices into `steps_`.
        std::vector<std::size_t> subjects;
    };

    /// The target being fixed comes first.
    std::vector<Goal> goals_;
    std::vector<Grid<Steps>> steps_;
};

inline bool isAboutNests(const Target& target) {
    return target.figure == Figure::NestSteps || target.figure == Figure::NestsWithin;
}

} // namespace mapkiln
