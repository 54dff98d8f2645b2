#include "sim/statistics/change.h"

#include <algorithm>

namespace mapkiln {
namespace {

/// The 97.5th percentile of Student's t distribution.
double criticalT(std::size_t degreesOfFreedom) {
    constexpr std::array kFew{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    if (degreesOfFreedom <= kFew.size()) {
        return kFew[degreesOfFreedom - 1];
    }
    // The Cornish-Fisher expansion about the normal distribution's 1.96.
    const auto n = static_cast<double>(degreesOfFreedom);
    return 1.95996 + 2.3723 / n + 2.8226 / (n * n) + 2.5558 / (n * n * n);
}

} // namespace

std::optional<MeasureChange> changeOf(std::span<const Trial> trials, std::span<const Trial> baseline,
                                      const Measure& measure) {
    std::vector<double> befores;
    std::vector<double> differences;
    for (std::size_t seed = 0; seed < trials.size(); ++seed) {
        const std::optional<double> before = measure.of(baseline[seed]);
        if (const std::optional<double> after = measure.of(trials[seed]); before && after) {
            befores.push_back(*before);
            differences.push_back(*after - *before);
        }
    }
    if (differences.empty()) {
        return std::nullopt;
    }
    const Statistics paired = statisticsOf(differences);
    const double before = statisticsOf(befores).mean;
    MeasureChange change{before, before + paired.mean, {}, {}};
    if (differences.size() < 2) {
        return change;
    }
    // A few counts can all differ by the same amount through chance, so the deviation is never taken as less
    // than that of rounding two values.
    const bool isIdentical = paired.min == 0 && paired.max == 0;
    const double deviation =
        isIdentical ? 0 : std::max(paired.deviation, measure.resolution / std::sqrt(6.0));
    const auto count = static_cast<double>(differences.size());
    change.margin = criticalT(differences.size() - 1) * deviation / std::sqrt(count);

    if (!change.isSignificant() && std::abs(paired.mean) > 1e-9) {
        // The normal quantiles for 95% confidence and 80% power, and Guenther's correction for small samples.
        const double needed = std::pow((1.96 + 0.84) * deviation / paired.mean, 2) + 2;
        change.seedsToSettle = static_cast<int>(std::ceil(std::clamp(needed, count + 1, 1e9)));
    }
    return change;
}

} // namespace mapkiln
