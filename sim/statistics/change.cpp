#include "sim/statistics/change.h"

#include <algorithm>

namespace mapkiln {
namespace {

// Each group of tests has its own share of the risk, so that adding districts does not blunt the main
// measures.
constexpr double kWorldShare = 0.6;
constexpr double kPlacesShare = 0.25;
constexpr double kJamsShare = 0.15;

/// Rows with no change yet.
std::vector<Comparison::Row> rowsToCompare(const Map& map) {
    std::vector<Comparison::Row> rows;
    for (const Scope scope : {Scope::World, Scope::Starts, Scope::Districts}) {
        for (const FigureSubject& subject : playedSubjectsOf(map, scope)) {
            for (const Measure& measure : measuresOf(scope)) {
                if (measure.appliesTo(map.profile)) {
                    rows.push_back({&measure, scope, subject.index, subject.name, {}});
                }
            }
        }
    }
    return rows;
}

/// Uses the seeds for which both maps have a value.
std::optional<MeasureChange> changeInRow(const Comparison::Row& row, const PlaytestBatch& batch,
                                         double risk) {
    std::vector<double> afters;
    std::vector<double> befores;
    for (std::size_t seed = 0; seed < batch.trials.size(); ++seed) {
        const Trial& old = batch.baseline->trials[seed];
        if (row.scope == Scope::Starts && row.subject >= old.tanks.size()) {
            continue;
        }
        const std::optional<double> before = row.measure->of(old, row.subject);
        if (const std::optional<double> after = row.measure->of(batch.trials[seed], row.subject);
            before && after) {
            afters.push_back(*after);
            befores.push_back(*before);
        }
    }
    if (afters.empty()) {
        return std::nullopt;
    }
    return changeOf(afters, befores, row.measure->resolution, row.measure->tolerance, risk);
}

/// The places are chosen by the sum of both maps, which says nothing of which map is the worse there.
/// Choosing by either map alone would favour a difference.
std::vector<Comparison::JamRow> compareJams(const Geometry& geometry, const PlaytestBatch& batch,
                                            double risk) {
    Grid<std::int64_t> both = batch.heat.stalls;
    for (const Cell cell : both.cells()) {
        both[cell] += batch.baseline->heat.stalls[cell];
    }
    const double threshold = Jam::secondsInGameOf(batch.ticks);
    std::vector<Jam> places =
        stallPeaks(geometry, both, threshold * static_cast<double>(batch.trials.size()));
    places.resize(std::min(places.size(), Jam::kMaxListed));
    std::vector<Comparison::JamRow> rows;
    rows.reserve(places.size());
    for (const Jam& place : places) {
        rows.push_back(
            {place.cell, changeOf(place.secondsIn(batch.trials), place.secondsIn(batch.baseline->trials), 1,
                                  {0.25, threshold / 2}, risk / static_cast<double>(places.size()))});
    }
    return rows;
}

} // namespace

std::string_view toString(Verdict verdict) {
    constexpr std::array<std::string_view, 4> kNames{"higher", "lower", "same", "unclear"};
    return kNames[static_cast<std::size_t>(verdict)];
}

Verdict MeasureChange::verdict() const {
    if (isSignificant()) {
        return difference() > 0 ? Verdict::Higher : Verdict::Lower;
    }
    return margin && std::abs(difference()) + *margin <= tolerance ? Verdict::Same : Verdict::Unclear;
}

MeasureChange changeOf(std::span<const double> after, std::span<const double> before, double resolution,
                       Measure::Tolerance tolerance, double risk) {
    std::vector<double> differences(after.size());
    std::ranges::transform(after, before, differences.begin(), std::minus<>());
    const Estimate paired = estimateOf(differences, resolution, risk);
    const double baseline = statisticsOf(before).mean;
    MeasureChange change{baseline, baseline + paired.mean, paired.margin, tolerance.around(baseline), {}};
    if (change.margin && !change.isSignificant() && std::abs(paired.mean) > 1e-9) {
        // The normal quantiles for the risk and for 80% power, and Guenther's correction for small samples.
        const double quantile = criticalT(std::numeric_limits<std::size_t>::max(), risk);
        const double needed =
            std::pow((quantile + 0.84) * paired.deviation / paired.mean, 2) + quantile * quantile / 2;
        change.seedsToSettle =
            static_cast<int>(std::ceil(std::clamp(needed, static_cast<double>(after.size()) + 1, 1e9)));
    }
    return change;
}

const MeasureChange* Comparison::find(const Measure& measure, std::size_t subject) const {
    const auto row = std::ranges::find_if(
        rows, [&](const Row& any) { return any.measure == &measure && any.subject == subject; });
    return row == rows.end() ? nullptr : &row->change;
}

bool Comparison::showsAnyDifference() const {
    const auto isSignificant = [](const auto& row) { return row.change.isSignificant(); };
    return std::ranges::any_of(rows, isSignificant) || std::ranges::any_of(jams, isSignificant);
}

Comparison comparisonOf(const Map& map, const PlaytestBatch& batch) {
    std::vector<Comparison::Row> rows = rowsToCompare(map);
    const auto worldRows =
        static_cast<double>(std::ranges::count(rows, Scope::World, &Comparison::Row::scope));
    const double placeRows = static_cast<double>(rows.size()) - worldRows;
    Comparison comparison{{}, compareJams(map.geometry(), batch, kJamsShare * batch.risk())};
    for (Comparison::Row& row : rows) {
        const double share = row.scope == Scope::World ? kWorldShare / worldRows : kPlacesShare / placeRows;
        if (const std::optional<MeasureChange> change = changeInRow(row, batch, share * batch.risk())) {
            row.change = *change;
            comparison.rows.push_back(std::move(row));
        }
    }
    return comparison;
}

} // namespace mapkiln
