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

PlaytestBatch playBatch(const Map& map, const BatchPlan& plan, const Progress& progress) {
    const Game first(map);
    PlaytestBatch batch{plan.ticks, std::vector<Trial>(plan.seeds), HeatMaps(map.geometry().worldSize()), {}};
    std::atomic<std::int64_t> ticksPlayed = 0;
    const auto eachSecond = [&] {
        progress.report(static_cast<double>(ticksPlayed += kTicksPerSecond) / plan.ticks / plan.seeds);
    };

    std::mutex heatMutex;
    // One extra task, after the last seed, computes the map's diameter.
    parallelFor(batch.trials.size() + 1, plan.threads > 0 ? plan.threads : coreCount(),
                [&](std::size_t index) {
                    if (index == batch.trials.size()) {
                        batch.diameter = diameterOf(map.terrain, map.firstStart(), progress);
                        return;
                    }
                    HeatMaps heat(map.geometry().worldSize());
                    batch.trials[index] =
                        playTrial(first, static_cast<GameSeed>(index + 1), plan.ticks, heat, eachSecond);
                    // The counts are integers, so the sum does not depend on thread order.
                    const std::scoped_lock lock(heatMutex);
                    batch.heat.add(heat);
                });
    return batch;
}

std::span<const Measure> allMeasures() {
    using Value = std::optional<double>;
    static constexpr std::array kMeasures{
        Measure{"first_contact_seconds", "Seconds to first contact", true,
                [](const Trial& trial) {
                    return trial.firstContact ? Value(1.0 * *trial.firstContact / kTicksPerSecond)
                                              : std::nullopt;
                }},
        Measure{"kills", "Kills", true, [](const Trial& trial) { return Value(trial.kills); }},
        Measure{"hunting_percent", "Mites hunting, %", true,
                [](const Trial& trial) { return Value(trial.hunting / 100.0); }},
        Measure{"trips_completed", "Trips completed", false,
                [](const Trial& trial) { return Value(trial.tripsCompleted); }},
        Measure{"trips_failed", "Trips failed", false,
                [](const Trial& trial) { return Value(trial.tripsFailed); }},
        Measure{"stuck_mites", "Stuck mites", true,
                [](const Trial& trial) { return Value(trial.stuckMites); }},
        Measure{"nest_queue", "Most queueing at nests", true,
                [](const Trial& trial) { return Value(trial.nestQueue); }},
        Measure{"route_slots", "Route slots wanted, of 128", true,
                [](const Trial& trial) { return Value(trial.routeSlots); }},
        Measure{"orange_percent", "Orange territory, %", false,
                [](const Trial& trial) { return Value(trial.territory.orange / 100.0); }},
        Measure{"blue_percent", "Blue territory, %", true,
                [](const Trial& trial) { return Value(trial.territory.blue / 100.0); }},
        Measure{"orange_weighted", "Orange, weighted by height", false,
                [](const Trial& trial) { return Value(trial.territory.weightedOrange / 100.0); }},
        Measure{"blue_weighted", "Blue, weighted by height", true,
                [](const Trial& trial) { return Value(trial.territory.weightedBlue / 100.0); }},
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
    if (values.empty()) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double squares = std::accumulate(values.begin(), values.end(), 0.0, [&](double sum, double value) {
        return sum + (value - mean) * (value - mean);
    });
    const auto [min, max] = std::minmax_element(values.begin(), values.end());
    return Statistics{mean, std::sqrt(squares / std::max(count - 1, 1.0)), *min, *max};
}

} // namespace mapkiln
