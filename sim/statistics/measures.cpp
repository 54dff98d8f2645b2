#include "sim/statistics/measures.h"

namespace mapkiln {

namespace {

constexpr double kHundredth = 0.01;
constexpr double kQuarter = 0.25;

std::optional<double> asValue(auto number) {
    return static_cast<double>(number);
}

/// A share of nothing is zero.
std::optional<double> asPercent(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
}

std::optional<double> meanOverTanks(const Trial& trial, auto field, double unit) {
    double sum = 0;
    for (const TankResult& tank : trial.tanks) {
        sum += tank.*field;
    }
    return sum / unit / static_cast<double>(std::max<std::size_t>(trial.tanks.size(), 1));
}

constexpr std::array kWorldMeasures{
    Measure{"kills",
            "Kills",
            Measure::Rank::Main,
            true,
            1,
            {0.05, 5},
            [](const Trial& trial, std::size_t) { return asValue(trial.kills); }},
    Measure{"hunters_nearby",
            "Hunting mites near a tank",
            Measure::Rank::Main,
            true,
            kHundredth,
            {0.1, 0.5},
            [](const Trial& trial, std::size_t) { return meanOverTanks(trial, &TankResult::hunters, 1); }},
    Measure{"stalled_seconds",
            "Seconds stalled",
            Measure::Rank::Main,
            false,
            1,
            {0.25, 20},
            [](const Trial& trial, std::size_t) { return asValue(trial.stalledSeconds); }},
    Measure{"trips_completed",
            "Trips completed",
            Measure::Rank::Main,
            false,
            1,
            {0.1, 1},
            [](const Trial& trial, std::size_t) { return asValue(trial.tripsCompleted); }},
    Measure{"hunting_percent",
            "Mites hunting, %",
            Measure::Rank::Other,
            true,
            kHundredth,
            {0.1, 1},
            [](const Trial& trial, std::size_t) { return asValue(trial.hunting / 100.0); }},
    Measure{"nest_contact_seconds",
            "Seconds to a hunter from a nest",
            Measure::Rank::Other,
            true,
            kQuarter / 4,
            {0.1, 1},
            [](const Trial& trial, std::size_t) {
                return meanOverTanks(trial, &TankResult::nestContact, kTicksPerSecond);
            }},
    Measure{"nest_queue",
            "Most queueing at nests",
            Measure::Rank::Other,
            true,
            1,
            {0.25, 4},
            [](const Trial& trial, std::size_t) { return asValue(trial.nestQueue); }},
    Measure{"stuck_mites",
            "Stuck mites",
            Measure::Rank::Other,
            true,
            1,
            {0.25, 4},
            [](const Trial& trial, std::size_t) { return asValue(trial.stuckMites); }},
    Measure{"route_slots",
            "Route slots wanted, of 128",
            Measure::Rank::Other,
            true,
            1,
            {0.05, 2},
            [](const Trial& trial, std::size_t) { return asValue(trial.routeSlots); }},
    Measure{"trips_failed",
            "Trips failed",
            Measure::Rank::Other,
            false,
            1,
            {0.1, 0.5},
            [](const Trial& trial, std::size_t) { return asValue(trial.tripsFailed); }},
    Measure{"orange_percent",
            "Orange territory, %",
            Measure::Rank::Other,
            false,
            kHundredth,
            {0.1, 0.5},
            [](const Trial& trial, std::size_t) { return asValue(trial.territory.orange / 100.0); }},
    Measure{"blue_percent",
            "Blue territory, %",
            Measure::Rank::Other,
            true,
            kHundredth,
            {0, 2},
            [](const Trial& trial, std::size_t) { return asValue(trial.territory.blue / 100.0); }},
    Measure{"orange_weighted",
            "Orange, weighted by height",
            Measure::Rank::Weighted,
            false,
            kHundredth,
            {0.1, 0.5},
            [](const Trial& trial, std::size_t) { return asValue(trial.territory.weightedOrange / 100.0); }},
    Measure{"blue_weighted",
            "Blue, weighted by height",
            Measure::Rank::Weighted,
            true,
            kHundredth,
            {0, 2},
            [](const Trial& trial, std::size_t) { return asValue(trial.territory.weightedBlue / 100.0); }},
    Measure{"first_contact_seconds",
            "Seconds to first contact",
            Measure::Rank::Unlisted,
            true,
            1.0 / kTicksPerSecond,
            {0.1, 1},
            [](const Trial& trial, std::size_t) {
                return trial.firstContact ? asValue(1.0 * *trial.firstContact / kTicksPerSecond)
                                          : std::nullopt;
            }},
};

constexpr std::array kTankMeasures{
    Measure{"kills",
            "kills",
            Measure::Rank::Other,
            true,
            1,
            {0.1, 5},
            [](const Trial& trial, std::size_t tank) { return asValue(trial.tanks[tank].kills); }},
    Measure{
        "kills_percent",
        "% of kills",
        Measure::Rank::Other,
        true,
        kHundredth,
        {0.1, 1},
        [](const Trial& trial, std::size_t tank) { return asPercent(trial.tanks[tank].kills, trial.kills); }},
    Measure{"hunters_nearby",
            "hunters near",
            Measure::Rank::Other,
            true,
            kHundredth,
            {0.1, 0.5},
            [](const Trial& trial, std::size_t tank) { return asValue(trial.tanks[tank].hunters); }},
    Measure{"nest_contact_seconds",
            "seconds to nest hunter",
            Measure::Rank::Other,
            true,
            kQuarter,
            {0.1, 1},
            [](const Trial& trial, std::size_t tank) {
                return asValue(1.0 * trial.tanks[tank].nestContact / kTicksPerSecond);
            }},
    Measure{"stalled_seconds",
            "seconds stalled",
            Measure::Rank::Other,
            false,
            1,
            {0.25, 2},
            [](const Trial& trial, std::size_t tank) { return asValue(trial.tanks[tank].stalledSeconds); }},
    Measure{"trips_completed",
            "trips",
            Measure::Rank::Other,
            false,
            1,
            {0.1, 0.5},
            [](const Trial& trial, std::size_t tank) { return asValue(trial.tanks[tank].tripsCompleted); }},
};

constexpr std::array kDistrictMeasures{
    Measure{
        "kills",
        "kills",
        Measure::Rank::Other,
        true,
        1,
        {0.1, 5},
        [](const Trial& trial, std::size_t district) { return asValue(trial.districts[district].kills); }},
    Measure{"kills_percent",
            "% of kills",
            Measure::Rank::Other,
            true,
            kHundredth,
            {0.1, 1},
            [](const Trial& trial, std::size_t district) {
                return asPercent(trial.districts[district].kills, trial.kills);
            }},
    Measure{
        "hunters_nearby",
        "hunters in it",
        Measure::Rank::Other,
        true,
        kHundredth,
        {0.1, 0.5},
        [](const Trial& trial, std::size_t district) { return asValue(trial.districts[district].hunters); }},
    Measure{"stalled_seconds",
            "seconds stalled",
            Measure::Rank::Other,
            false,
            1,
            {0.25, 10},
            [](const Trial& trial, std::size_t district) {
                return asValue(trial.districts[district].stalledSeconds);
            }},
    Measure{"tank_traffic_percent",
            "% of tank traffic",
            Measure::Rank::Other,
            false,
            kHundredth,
            {0.1, 1},
            [](const Trial& trial, std::size_t district) {
                return asPercent(trial.districts[district].tankEntries, trial.tankEntries);
            }},
};

} // namespace

std::span<const Measure> measuresOf(Scope scope) {
    switch (scope) {
    case Scope::Starts: return kTankMeasures;
    case Scope::Districts: return kDistrictMeasures;
    case Scope::World: break;
    }
    return kWorldMeasures;
}

std::vector<double> valuesOf(std::span<const Trial> trials, const Measure& measure, std::size_t subject) {
    std::vector<double> values;
    for (const Trial& trial : trials) {
        if (const std::optional<double> value = measure.of(trial, subject)) {
            values.push_back(*value);
        }
    }
    return values;
}

} // namespace mapkiln
