#include "bake/figures/judgement.h"

#include "bake/map/districts.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace mapkiln {

namespace {

constexpr double kNoWay = std::numeric_limits<double>::infinity();

std::optional<double> exactValue(const Target& target, const ExactFigures& figures, const Map& map) {
    if (target.figure == Figure::WaysOut) {
        return figures.waysOut;
    }
    if (target.figure == Figure::StepsTo) {
        const Districts& districts = map.settings.design.districts;
        const Steps steps = figures.districtSteps[std::distance(
            districts.begin(), districts.find(districtNamed(districts, target.to).value()))];
        return steps == kUnreachable ? kNoWay : steps;
    }
    return nestFigure(target, figures.nestSteps);
}

/// The first open cell, so that the finding points at ground that can be walked on.
std::optional<Cell> cellToShow(const FigureSubject& subject, const Terrain& terrain) {
    const auto open = std::ranges::find_if(subject.cells, [&](Cell cell) { return terrain.isOpen(cell); });
    if (open != subject.cells.end()) {
        return *open;
    }
    return subject.cells.empty() ? std::nullopt : std::optional(subject.cells.front());
}

Judgement judgeExactly(const Target& target, std::span<const ExactFigures> all, const Map& map) {
    Judgement judgement{.target = target, .obstacle = whyInapplicable(target, map)};
    std::vector<double> values;
    for (const ExactFigures& figures : judgement.obstacle ? all.first(0) : all) {
        if (!concerns(target, figures.subject)) {
            continue;
        }
        const std::optional<double> value = exactValue(target, figures, map);
        if (!value) {
            return {.target = target, .obstacle = figures.subject.name + " is in no district or screen"};
        }
        values.push_back(*value);
        judgement.readings.push_back(
            {figures.subject.name, *value, cellToShow(figures.subject, map.terrain)});
    }
    if (!judgement.obstacle && shortfall(target, values) == 0) {
        judgement.state = TargetState::Met;
    }
    return judgement;
}

double sumOutside(std::span<const double> values, double low, double high) {
    // Means of whole numbers that are exactly on a bound may be rounded to either side of it.
    constexpr double kRounding = 1e-9;
    double sum = 0;
    for (const double value : values) {
        const double outside = std::isinf(value) ? kUnreachable : std::max(low - value, value - high);
        sum += outside > kRounding ? outside : 0;
    }
    return sum;
}

} // namespace

std::string_view toString(TargetState state) {
    constexpr std::array<std::string_view, 3> kNames{"met", "missed", "unsettled"};
    return kNames[static_cast<std::size_t>(state)];
}

bool areAllMet(std::span<const Judgement> judgements) {
    return std::ranges::all_of(judgements,
                               [](const Judgement& any) { return any.state == TargetState::Met; });
}

std::string figureText(double value) {
    if (std::isinf(value)) {
        return "no way";
    }
    return fmt::format("{:.{}f}", value, value == std::round(value) ? 0 : (std::abs(value) < 1 ? 2 : 1));
}

std::string readingsInWords(const Judgement& judgement) {
    std::set<std::string> figures;
    std::vector<std::string> parts;
    parts.reserve(judgement.readings.size());
    for (const Judgement::Reading& reading : judgement.readings) {
        parts.push_back(fmt::format("{} has {}", reading.subject, figureText(reading.value)));
        figures.insert(figureText(reading.value));
    }
    return judgement.obstacle.value_or(parts.size() > 1 && figures.size() == 1
                                           ? "each has " + *figures.begin()
                                           : fmt::to_string(fmt::join(parts, ", ")));
}

std::vector<Judgement> judgeExactTargets(const Map& map) {
    const std::vector<ExactFigures> figures = figuresForTargets(map);
    std::vector<Judgement> judgements;
    for (const Target& target : map.settings.design.targets) {
        if (!target.info().isPlayed()) {
            judgements.push_back(judgeExactly(target, figures, map));
        }
    }
    return judgements;
}

double nestFigure(const Target& target, std::span<const Steps> nestSteps) {
    return target.figure == Figure::NestSteps ? meanOfNearest(nestSteps, target.amount)
                                              : nestsWithin(nestSteps, target.amount);
}

double shortfall(const Target& target, std::span<const double> values) {
    const double least = target.least.value_or(0);
    const double most = target.most.value_or(kNoWay);
    if (!target.withinPercent) {
        return sumOutside(values, least, most);
    }
    // The values must share a window. The sum is piecewise linear in the window's place, so at its lowest one
    // end of the window lies on a value or a bound.
    const double ratio = 1 + *target.withinPercent / 100.0;
    double lowest = sumOutside(values, least, std::min(least * ratio, most));
    for (const double value : values) {
        for (const double end : {value, value / ratio}) {
            const double low = std::clamp(end, least, std::max(least, most / ratio));
            lowest = std::min(lowest, sumOutside(values, low, std::min(low * ratio, most)));
        }
    }
    return lowest;
}

} // namespace mapkiln
