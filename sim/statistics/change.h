#pragma once

#include "sim/statistics/batch.h"

#include <cmath>

namespace mapkiln {

/// How one measure differs from the baseline's, by a paired t-test over the seeds.
struct MeasureChange {
    double before = 0;
    double after = 0;
    /// Half the width of the difference's 95% confidence interval. Unknown from a single seed.
    std::optional<double> margin;
    /// How many seeds would show a difference of this size four times in five. Empty if it is zero or
    /// significant.
    std::optional<int> seedsToSettle;

    double difference() const { return after - before; }
    bool isSignificant() const { return margin && std::abs(difference()) > *margin; }
};

/// Uses the seeds for which both have a value, and returns nothing if there are none.
std::optional<MeasureChange> changeOf(std::span<const Trial> trials, std::span<const Trial> baseline,
                                      const Measure& measure);

} // namespace mapkiln
