#include "bake/figures/exact_figures.h"

#include "bake/figures/survey.h"

#include <numeric>

namespace mapkiln {

namespace {

std::vector<ExactFigures> surveyed(const Map& map, const std::function<bool(const FigureSubject&)>& isWanted,
                                   bool wantsWaysOut, const Progress& progress) {
    const std::vector<FigureSubject> districts = subjectsOf(map, Scope::Districts);
    std::vector<FigureSubject> subjects = subjectsOf(map, Scope::Starts);
    subjects.insert(subjects.end(), districts.begin(), districts.end());
    std::erase_if(subjects, std::not_fn(isWanted));
    const std::vector<Cell> nests = map.nests();
    const Survey survey(map);

    std::vector<ExactFigures> all;
    for (const FigureSubject& subject : subjects) {
        progress.report(static_cast<double>(all.size()) / static_cast<double>(subjects.size()));
        ExactFigures& figures = all.emplace_back(
            ExactFigures{subject, {}, {}, wantsWaysOut ? survey.waysOut(subject) : std::nullopt});
        if (!nests.empty() || !districts.empty()) {
            const Grid<Steps> steps = survey.stepsFrom(subject);
            figures.nestSteps = sortedStepsTo(steps, nests);
            for (const FigureSubject& district : districts) {
                figures.districtSteps.push_back(stepsToNearest(steps, district.cells));
            }
        }
    }
    return all;
}

} // namespace

std::vector<ExactFigures> exactFiguresOf(const Map& map, const Progress& progress) {
    return surveyed(
        map, [](const FigureSubject&) { return true; }, true, progress);
}

std::vector<ExactFigures> figuresForTargets(const Map& map) {
    std::vector<Target> targets = map.settings.design.targets;
    std::erase_if(targets, [](const Target& target) { return target.info().isPlayed(); });
    const auto isWanted = [&](const FigureSubject& subject) {
        return std::ranges::any_of(targets, [&](const Target& target) { return concerns(target, subject); });
    };
    const bool wantsWaysOut = std::ranges::count(targets, Figure::WaysOut, &Target::figure) > 0;
    return targets.empty() ? std::vector<ExactFigures>{} : surveyed(map, isWanted, wantsWaysOut, {});
}

double meanOfNearest(std::span<const Steps> nestSteps, int count) {
    if (std::ssize(nestSteps) < count || nestSteps[count - 1] == kUnreachable) {
        return std::numeric_limits<double>::infinity();
    }
    return std::accumulate(nestSteps.begin(), nestSteps.begin() + count, 0.0) / count;
}

int nestsWithin(std::span<const Steps> nestSteps, Steps distance) {
    return static_cast<int>(std::upper_bound(nestSteps.begin(), nestSteps.end(), distance) -
                            nestSteps.begin());
}

} // namespace mapkiln
