#include "sim/statistics/estimate.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace mapkiln {

namespace {

/// The chance that |t| < sqrt(degrees) * tan(angle): Abramowitz and Stegun, 26.7.3 and 26.7.4.
double chanceWithin(std::size_t degrees, double angle) {
    const double cosine = std::cos(angle);
    const bool isOdd = degrees % 2 == 1;
    double term = isOdd ? cosine : 1;
    double sum = 0;
    for (std::size_t power = degrees % 2; power + 2 <= degrees; power += 2) {
        sum += term;
        term *= cosine * cosine * static_cast<double>(power + 1) / static_cast<double>(power + 2);
    }
    return isOdd ? (angle + std::sin(angle) * sum) * 2 / std::numbers::pi : std::sin(angle) * sum;
}

} // namespace

Statistics statisticsOf(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double squares = std::accumulate(values.begin(), values.end(), 0.0, [&](double sum, double value) {
        return sum + (value - mean) * (value - mean);
    });
    const auto [min, max] = std::minmax_element(values.begin(), values.end());
    return Statistics{mean, std::sqrt(squares / std::max(count - 1, 1.0)), *min, *max};
}

double criticalT(std::size_t degreesOfFreedom, double risk) {
    // Beyond this the value falls by under one part in a hundred, and the series only grows longer.
    const std::size_t degrees = std::min<std::size_t>(degreesOfFreedom, 1000);
    double low = 0;
    double high = std::numbers::pi / 2;
    for (int halving = 0; halving < 48; ++halving) {
        const double middle = (low + high) / 2;
        (chanceWithin(degrees, middle) < 1 - risk ? low : high) = middle;
    }
    return std::sqrt(static_cast<double>(degrees)) * std::tan(high);
}

Estimate estimateOf(std::span<const double> values, double resolution, double risk) {
    const Statistics statistics = statisticsOf(values);
    // A few counts can all be the same through chance, so the deviation is never taken as less than that of
    // rounding two values.
    const bool isAllZero = statistics.min == 0 && statistics.max == 0;
    Estimate estimate{
        statistics.mean, isAllZero ? 0 : std::max(statistics.deviation, resolution / std::sqrt(6.0)), {}};
    if (values.size() > 1) {
        estimate.margin = criticalT(values.size() - 1, risk) * estimate.deviation /
                          std::sqrt(static_cast<double>(values.size()));
    }
    return estimate;
}

} // namespace mapkiln
