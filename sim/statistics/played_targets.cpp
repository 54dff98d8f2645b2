#include "sim/statistics/played_targets.h"

#include "bake/base/wording.h"
#include "sim/statistics/change.h"

namespace mapkiln {

namespace {

/// A value for each game.
using Series = std::vector<double>;

/// A target as a list of series, none of whose means may be above zero.
std::vector<Series> excessesOf(const Target& target, std::span<const Series> subjects) {
    std::vector<Series> excesses;
    for (const Series& values : subjects) {
        const auto add = [&](auto excessInGame) {
            Series& excess = excesses.emplace_back(values.size());
            for (std::size_t game = 0; game < values.size(); ++game) {
                excess[game] = excessInGame(game);
            }
        };
        // No figure is negative, so a least value of zero always holds.
        if (target.least > 0) {
            add([&](std::size_t game) { return *target.least - values[game]; });
        }
        if (target.most) {
            add([&](std::size_t game) { return values[game] - *target.most; });
        }
        for (const Series& other : subjects) {
            if (target.withinPercent && &other != &values) {
                add([&](std::size_t game) {
                    return values[game] - (1 + *target.withinPercent / 100.0) * other[game];
                });
            }
        }
    }
    return excesses;
}

/// One-sided t-tests. "Met" needs all of them to agree, so each may take the whole risk (the
/// intersection-union test). Any one gives "missed", so for that they divide the risk.
TargetState stateOf(const Target& target, std::span<const Series> subjects, double resolution, double risk) {
    const std::vector<Series> excesses = excessesOf(target, subjects);
    bool isMet = true;
    for (const Series& excess : excesses) {
        const bool hasWhatIsForbidden = target.most == 0 && statisticsOf(excess).max > 0;
        if (hasWhatIsForbidden ||
            estimateOf(excess, resolution, 2 * risk / static_cast<double>(excesses.size()))
                .isSurelyAbove(0)) {
            return TargetState::Missed;
        }
        isMet = isMet && estimateOf(excess, resolution, 2 * risk).isSurelyAtMost(0);
    }
    return isMet ? TargetState::Met : TargetState::Unsettled;
}

/// The number of jams lies between that of the places that are surely jams, and that of those that may be.
Judgement judgeJams(const Target& target, const Geometry& geometry, const PlaytestBatch& batch, double risk) {
    constexpr double kLeastShareOfAJam = 0.05;
    const double threshold = Jam::secondsInGameOf(batch.ticks);
    const auto games = static_cast<double>(batch.trials.size());
    const std::vector<Jam> places =
        stallPeaks(geometry, batch.heat.stalls, kLeastShareOfAJam * threshold * games);
    double sure = 0;
    double seen = 0;
    double possible = 0;
    for (const Jam& place : places) {
        const Series seconds = place.secondsIn(batch.trials);
        sure += estimateOf(seconds, 1, 2 * risk / static_cast<double>(places.size())).isSurelyAbove(threshold)
                    ? 1
                    : 0;
        seen += static_cast<double>(place.stalledSeconds) >= threshold * games ? 1 : 0;
        possible += estimateOf(seconds, 1, 2 * risk).isSurelyBelow(threshold) ? 0 : 1;
    }
    const double least = target.least.value_or(0);
    const double most = target.most.value_or(Target::kMaxBound);
    Judgement judgement{target, TargetState::Unsettled, {{"the world", seen}}};
    if (games > 1 && (sure > most || possible < least)) {
        judgement.state = TargetState::Missed;
    } else if (games > 1 && sure >= least && possible <= most) {
        judgement.state = TargetState::Met;
    }
    return judgement;
}

Judgement judgeByPlay(const Target& target, const Map& map, const PlaytestBatch& batch, double risk) {
    Judgement judgement{.target = target, .obstacle = whyInapplicable(target, map)};
    if (judgement.obstacle) {
        return judgement;
    }
    if (target.figure == Figure::Jams) {
        return judgeJams(target, map.geometry(), batch, risk);
    }
    const Measure& measure = *findNamed(measuresOf(target.scope), target.info().name);
    std::vector<Series> subjects;
    for (const FigureSubject& subject : playedSubjectsOf(map, target.scope)) {
        if (concerns(target, subject)) {
            subjects.push_back(valuesOf(batch.trials, measure, subject.index));
            judgement.readings.push_back({subject.name, statisticsOf(subjects.back()).mean});
        }
    }
    judgement.state = stateOf(target, subjects, measure.resolution, risk);
    return judgement;
}

bool isMeanSettled(const Measure& measure, const PlaytestBatch& batch) {
    const Estimate estimate = estimateOf(valuesOf(batch.trials, measure), measure.resolution, batch.risk());
    return estimate.margin && *estimate.margin <= measure.tolerance.around(estimate.mean);
}

} // namespace

std::vector<Judgement> judgePlayedTargets(const Map& map, const PlaytestBatch& batch) {
    std::vector<Target> targets = map.settings.design.targets;
    std::erase_if(targets, [](const Target& target) { return !target.info().isPlayed(); });
    std::vector<Judgement> judgements;
    judgements.reserve(targets.size());
    for (const Target& target : targets) {
        judgements.push_back(
            judgeByPlay(target, map, batch, batch.risk() / static_cast<double>(targets.size())));
    }
    return judgements;
}

std::vector<std::string> unsettledIn(const Map& map, const PlaytestBatch& batch) {
    std::vector<std::string> titles;
    const Comparison comparison = batch.baseline ? comparisonOf(map, batch) : Comparison{};
    for (const Measure& measure : measuresOf(Scope::World)) {
        if (measure.rank == Measure::Rank::Main && measure.appliesTo(map.profile) &&
            (batch.baseline ? comparison.find(measure)->verdict() == Verdict::Unclear
                            : !isMeanSettled(measure, batch))) {
            titles.emplace_back(measure.title);
        }
    }
    for (const Judgement& judgement : judgePlayedTargets(map, batch)) {
        if (judgement.state == TargetState::Unsettled) {
            titles.push_back(toString(judgement.target));
        }
    }
    return titles;
}

} // namespace mapkiln
