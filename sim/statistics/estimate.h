#pragma once

#include <optional>
#include <span>

namespace mapkiln {

/// The chance of any false verdict among a batch's comparisons, and again among its targets.
inline constexpr double kErrorRate = 0.05;

struct Statistics {
    double mean = 0;
    double deviation = 0;
    double min = 0;
    double max = 0;
};

/// The values must not be empty.
Statistics statisticsOf(std::span<const double> values);

/// The value that Student's t exceeds, in one direction or the other, with a chance of `risk`.
double criticalT(std::size_t degreesOfFreedom, double risk);

/// A mean, and a confidence interval for it.
struct Estimate {
    double mean = 0;
    /// Zero only if all the values are.
    double deviation = 0;
    /// Half the width of the interval. Unknown from a single value.
    std::optional<double> margin;

    bool isSurelyAbove(double value) const { return margin && mean - *margin > value; }
    bool isSurelyBelow(double value) const { return margin && mean + *margin < value; }
    bool isSurelyAtMost(double value) const { return margin && mean + *margin <= value; }
};

/// Student's interval, which misses the true mean with a chance of `risk`. `resolution` is the smallest step
/// in the values, which must not be empty.
Estimate estimateOf(std::span<const double> values, double resolution, double risk);

} // namespace mapkiln
