#pragma once

#include "sim/statistics/places.h"

#include <cmath>

namespace mapkiln {

/// `Same` means that any difference is surely within the measure's tolerance.
enum class Verdict : std::uint8_t { Higher, Lower, Same, Unclear };

std::string_view toString(Verdict verdict);

/// How one value differs from the baseline's, by a paired t-test over the seeds.
struct MeasureChange {
    double before = 0;
    double after = 0;
    /// Half the width of the difference's confidence interval. Unknown from a single seed.
    std::optional<double> margin;
    double tolerance = 0;
    /// How many seeds would show a difference of this size four times in five. Empty if it is zero or
    /// significant.
    std::optional<int> seedsToSettle;

    double difference() const { return after - before; }
    bool isSignificant() const { return margin && std::abs(difference()) > *margin; }
    Verdict verdict() const;
};

/// The lists have a value for each of the same seeds, and at least one. `risk` is the chance of a significant
/// result where there is no difference.
MeasureChange changeOf(std::span<const double> after, std::span<const double> before, double resolution,
                       Measure::Tolerance tolerance, double risk);

/// All that differs between a batch and its baseline. The tests share the batch's risk (Bonferroni), so the
/// chance that any of them is wrongly significant is at most `kErrorRate`.
struct Comparison {
    struct Row {
        const Measure* measure;
        Scope scope;
        /// The index and name of the tank or the district.
        std::size_t subject;
        std::string subjectName;
        MeasureChange change;
    };

    /// Its stalled seconds in one game.
    struct JamRow {
        Cell cell;
        MeasureChange change;
    };

    /// The world's, then the tanks', then the districts'.
    std::vector<Row> rows;
    /// The worst places of the two maps together.
    std::vector<JamRow> jams;

    /// Null if the measure does not apply, or no seed has a value in both maps.
    const MeasureChange* find(const Measure& measure, std::size_t subject = 0) const;
    bool showsAnyDifference() const;
};

/// The batch must have a baseline.
Comparison comparisonOf(const Map& map, const PlaytestBatch& batch);

} // namespace mapkiln
