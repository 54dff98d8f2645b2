#pragma once

#include "bake/figures/exact_figures.h"

namespace mapkiln {

/// Only a played target can be unsettled.
enum class TargetState : std::uint8_t { Met, Missed, Unsettled };

std::string_view toString(TargetState state);

/// How a map stands against one of its targets.
struct Judgement {
    /// The figure of one subject.
    struct Reading {
        std::string subject;
        /// Infinite if there is no way to what the figure measures. For a played figure, the mean.
        double value = 0;
        /// A cell of the subject, if it has any.
        std::optional<Cell> cell = {};
    };

    Target target;
    TargetState state = TargetState::Missed;
    std::vector<Reading> readings = {};
    /// Why there are no readings. Such a target is missed.
    std::optional<std::string> obstacle = {};
};

bool areAllMet(std::span<const Judgement> judgements);

/// "start 0 has 24.3, start 1 has 31", or the obstacle.
std::string readingsInWords(const Judgement& judgement);

/// "24.3", "31" or "no way".
std::string figureText(double value);

/// A judgement for each exact target, in the map's order.
std::vector<Judgement> judgeExactTargets(const Map& map);

/// The figure of a target about nests, from the sorted steps to them.
double nestFigure(const Target& target, std::span<const Steps> nestSteps);

/// The least sum of changes that would bring one value for each subject within the target: zero if and only
/// if the target is met.
double shortfall(const Target& target, std::span<const double> values);

} // namespace mapkiln
