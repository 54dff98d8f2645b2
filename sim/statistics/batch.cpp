#include "sim/statistics/batch.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <numeric>

namespace mapkiln {

std::vector<std::pair<Crossing, std::int64_t>> PlaytestBatch::busiestDoors() const {
    constexpr std::size_t kMaxListed = 5;
    std::vector<std::pair<Crossing, std::int64_t>> doors(heat.doors.begin(), heat.doors.end());
    std::stable_sort(doors.begin(), doors.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    doors.resize(std::min(doors.size(), kMaxListed));
    return doors;
}

namespace {

/// In reading order, which an edit elsewhere does not change.
std::vector<Cell> reachableCells(const Map& map) {
    std::vector<Cell> cells = Flood(map.terrain, map.firstStart()).reached();
    std::sort(cells.begin(), cells.end());
    return cells;
}

std::vector<Cell> cellsReachableInBoth(const Map& map, const Map& other) {
    std::vector<Cell> both;
    std::ranges::set_intersection(reachableCells(map), reachableCells(other), std::back_inserter(both),
                                  std::less<>());
    return both;
}

PlaytestBatch playTrips(const Map& map, std::span<const Cell> goals, const BatchPlan& plan,
                        const Progress& progress) {
    const Game first(map);
    PlaytestBatch batch{plan.ticks,
                        std::vector<Trial>(plan.seeds),
                        HeatMaps(map.geometry().worldSize()),
                        {},
                        reachableCells(map),
                        nullptr};
    std::atomic<std::int64_t> ticksPlayed = 0;
    const auto eachSecond = [&] {
        progress.report(static_cast<double>(ticksPlayed += kTicksPerSecond) / plan.ticks / plan.seeds);
    };

    std::mutex heatMutex;
    // One extra task, after the last seed, computes the map's diameter.
    parallelFor(
        batch.trials.size() + 1, plan.threads > 0 ? plan.threads : coreCount(), [&](std::size_t index) {
            if (index == batch.trials.size()) {
                batch.diameter = diameterOf(map.terrain, map.firstStart(), progress);
                return;
            }
            HeatMaps heat(map.geometry().worldSize());
            batch.trials[index] =
                playTrial(first, static_cast<GameSeed>(index + 1), plan.ticks, goals, heat, eachSecond);
            // The counts are integers, so the sum does not depend on thread order.
            const std::scoped_lock lock(heatMutex);
            batch.heat.add(heat);
        });
    return batch;
}

} // namespace

PlaytestBatch playBatch(const Map& map, const BatchPlan& plan, const Progress& progress) {
    return playTrips(map, reachableCells(map), plan, progress);
}

std::optional<std::string> whyNotComparable(const Map& map, const Map& other) {
    if (map.profile != other.profile || map.geometry().worldSize() != other.geometry().worldSize()) {
        return "one is " + toString(MapShape::of(map)) + ", and the other is " +
               toString(MapShape::of(other));
    }
    if (cellsReachableInBoth(map, other).empty()) {
        return "no cell can be reached in both";
    }
    return std::nullopt;
}

PlaytestBatch playAgainst(const Map& map, const Map& other, const BatchPlan& plan, const Progress& progress) {
    assert(!whyNotComparable(map, other));
    const std::vector<Cell> goals = cellsReachableInBoth(map, other);
    PlaytestBatch batch = playTrips(map, goals, plan, progress.part(0, 0.5));
    batch.baseline =
        std::make_shared<const PlaytestBatch>(playTrips(other, goals, plan, progress.part(0.5, 1)));
    return batch;
}

std::span<const Measure> allMeasures() {
    using Value = std::optional<double>;
    constexpr double kHundredth = 0.01;
    static constexpr std::array kMeasures{
        Measure{"trips_completed", "Trips completed", false,
                [](const Trial& trial) { return Value(trial.tripsCompleted); }},
        Measure{"kills", "Kills", true, [](const Trial& trial) { return Value(trial.kills); }},
        Measure{"hunting_percent", "Mites hunting, %", true,
                [](const Trial& trial) { return Value(trial.hunting / 100.0); }, kHundredth},
        Measure{"orange_percent", "Orange territory, %", false,
                [](const Trial& trial) { return Value(trial.territory.orange / 100.0); }, kHundredth},
        Measure{"blue_percent", "Blue territory, %", true,
                [](const Trial& trial) { return Value(trial.territory.blue / 100.0); }, kHundredth},
        Measure{"orange_weighted", "Orange, weighted by height", false,
                [](const Trial& trial) { return Value(trial.territory.weightedOrange / 100.0); }, kHundredth},
        Measure{"blue_weighted", "Blue, weighted by height", true,
                [](const Trial& trial) { return Value(trial.territory.weightedBlue / 100.0); }, kHundredth},
        Measure{"stuck_mites", "Stuck mites", true,
                [](const Trial& trial) { return Value(trial.stuckMites); }},
        Measure{"nest_queue", "Most queueing at nests", true,
                [](const Trial& trial) { return Value(trial.nestQueue); }},
        Measure{"route_slots", "Route slots wanted, of 128", true,
                [](const Trial& trial) { return Value(trial.routeSlots); }},
        Measure{"trips_failed", "Trips failed", false,
                [](const Trial& trial) { return Value(trial.tripsFailed); }},
        Measure{"first_contact_seconds", "Seconds to first contact", true,
                [](const Trial& trial) {
                    return trial.firstContact ? Value(1.0 * *trial.firstContact / kTicksPerSecond)
                                              : std::nullopt;
                },
                1.0 / kTicksPerSecond},
    };
    return kMeasures;
}

std::optional<Statistics> statisticsOf(const PlaytestBatch& batch, const Measure& measure) {
    std::vector<double> values;
    for (const Trial& trial : batch.trials) {
        if (const std::optional<double> value = measure.of(trial)) {
            values.push_back(*value);
        }
    }
    return values.empty() ? std::nullopt : std::optional(statisticsOf(values));
}

Statistics statisticsOf(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double squares = std::accumulate(values.begin(), values.end(), 0.0, [&](double sum, double value) {
        return sum + (value - mean) * (value - mean);
    });
    const auto [min, max] = std::minmax_element(values.begin(), values.end());
    return Statistics{mean, std::sqrt(squares / std::max(count - 1, 1.0)), *min, *max};
}

} // namespace mapkiln
