#include "bake/edits/fixes/nest_goals.h"

#include "bake/figures/judgement.h"
#include "bake/figures/survey.h"

namespace mapkiln {

NestGoals::NestGoals(const Map& map, const Target& missed) : goals_{{missed, {}}} {
    for (const Judgement& judgement : judgeExactTargets(map)) {
        if (isAboutNests(judgement.target) && judgement.state == TargetState::Met) {
            goals_.push_back({judgement.target, {}});
        }
    }
    const Survey survey(map);
    for (const Scope scope : {Scope::Starts, Scope::Districts}) {
        for (const FigureSubject& subject : subjectsOf(map, scope)) {
            bool isNeeded = false;
            for (Goal& goal : goals_) {
                if (concerns(goal.target, subject)) {
                    goal.subjects.push_back(steps_.size());
                    isNeeded = true;
                }
            }
            if (isNeeded) {
                steps_.push_back(survey.stepsFrom(subject));
            }
        }
    }
}

std::vector<Target> NestGoals::aims(std::span<const Cell> nests) const {
    constexpr std::size_t kMaxAnchors = 4;
    const auto& [missed, subjects] = goals_.front();
    std::vector<double> values;
    values.reserve(subjects.size());
    for (const std::size_t subject : subjects) {
        values.push_back(nestFigure(missed, sortedStepsTo(steps_[subject], nests)));
    }
    std::ranges::sort(values);
    std::vector<Target> aims{missed};
    for (std::size_t anchor = 0; missed.withinPercent && anchor < kMaxAnchors; ++anchor) {
        const double value = values[anchor * (values.size() - 1) / (kMaxAnchors - 1)];
        const double ratio = 1 + *missed.withinPercent / 100.0;
        for (const double low : {value, value / ratio}) {
            Target aim = missed;
            aim.least = std::max(low, missed.least.value_or(0));
            aim.most = std::min(low * ratio, missed.most.value_or(Target::kMaxBound));
            aim.withinPercent.reset();
            if (aim.least <= aim.most && std::ranges::find(aims, aim) == aims.end()) {
                aims.push_back(std::move(aim));
            }
        }
    }
    return aims;
}

NestGoals::NestSteps NestGoals::stepsTo(std::span<const Cell> nests) const {
    NestSteps all;
    for (const Grid<Steps>& steps : steps_) {
        all.push_back(sortedStepsTo(steps, nests));
    }
    return all;
}

double NestGoals::shortfallWith(const NestSteps& staying, std::span<const Cell> added) const {
    double sum = 0;
    std::vector<double> values;
    std::vector<Steps> merged;
    for (const auto& [target, subjects] : goals_) {
        values.clear();
        for (const std::size_t subject : subjects) {
            merged = staying[subject];
            for (const Cell cell : added) {
                merged.insert(std::ranges::upper_bound(merged, steps_[subject][cell]), steps_[subject][cell]);
            }
            values.push_back(nestFigure(target, merged));
        }
        sum += shortfall(target, values);
    }
    return sum;
}

std::vector<Steps> NestGoals::horizons(const NestSteps& staying) const {
    std::vector<Steps> horizons(steps_.size());
    for (const auto& [target, subjects] : goals_) {
        for (const std::size_t subject : subjects) {
            const std::vector<Steps>& nests = staying[subject];
            const Steps last = target.amount <= std::ssize(nests) && target.figure == Figure::NestSteps
                                   ? nests[target.amount - 1]
                                   : kUnreachable;
            horizons[subject] =
                std::max(horizons[subject], target.figure == Figure::NestsWithin ? target.amount + 1 : last);
        }
    }
    return horizons;
}

void NestGoals::signatureOf(std::span<const Cell> cells, std::span<const Steps> horizons,
                            std::vector<Steps>& signature) const {
    signature.clear();
    for (std::size_t subject = 0; subject < steps_.size(); ++subject) {
        for (const Cell cell : cells) {
            if (steps_[subject][cell] < horizons[subject]) {
                signature.push_back(static_cast<Steps>(subject));
                signature.push_back(steps_[subject][cell]);
            }
        }
    }
}

} // namespace mapkiln
