#include "sim/statistics/batch.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <numeric>

namespace mapkiln {

std::vector<std::pair<Door, std::int64_t>> PlaytestBatch::busiestDoors() const {
    constexpr std::size_t kMostListed = 5;
    std::vector<std::pair<Door, std::int64_t>> doors(heat.doors.begin(), heat.doors.end());
    std::stable_sort(doors.begin(), doors.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    doors.resize(std::min(doors.size(), kMostListed));
    return doors;
}

PlaytestBatch playBatch(const Map& map, const BatchPlan& plan, const Progress& progress) {
    const Game first(map);
    PlaytestBatch batch{plan.ticks, std::vector<Trial>(plan.seeds), Heat(map.geometry().worldSize()), {}};
    std::atomic<std::int64_t> ticksPlayed = 0;
    const auto eachSecond = [&] {
        progress.report(static_cast<double>(ticksPlayed += kTicksPerSecond) / plan.ticks / plan.seeds);
    };

    std::mutex heatMutex;
    // The diameter is one more piece of work, after the last seed.
    parallelFor(batch.trials.size() + 1, plan.threads > 0 ? plan.threads : coreCount(),
                [&](std::size_t index) {
                    if (index == batch.trials.size()) {
                        batch.diameter = diameterOf(map.terrain, map.firstStart(), progress);
                        return;
                    }
                    Heat heat(map.geometry().worldSize());
                    batch.trials[index] =
                        playTrial(first, static_cast<GameSeed>(index + 1), plan.ticks, heat, eachSecond);
                    // Heat is whole numbers, so the order of adding does not change the sum.
                    const std::scoped_lock lock(heatMutex);
                    batch.heat.add(heat);
                });
    return batch;
}

std::span<const Measure> allMeasures() {
    using Figure = std::optional<double>;
    static constexpr std::array kMeasures{
        Measure{"first_contact_seconds", "Seconds to first contact", true,
                [](const Trial& trial) {
                    return trial.firstContact ? Figure(1.0 * *trial.firstContact / kTicksPerSecond)
                                              : std::nullopt;
                }},
        Measure{"kills", "Kills", true, [](const Trial& trial) { return Figure(trial.kills); }},
        Measure{"hunting_percent", "Mites hunting, %", true,
                [](const Trial& trial) { return Figure(trial.hunting / 100.0); }},
        Measure{"trips_completed", "Trips completed", false,
                [](const Trial& trial) { return Figure(trial.tripsCompleted); }},
        Measure{"trips_failed", "Trips failed", false,
                [](const Trial& trial) { return Figure(trial.tripsFailed); }},
        Measure{"stuck_mites", "Stuck mites", true,
                [](const Trial& trial) { return Figure(trial.stuckMites); }},
        Measure{"nest_queue", "Most queueing at nests", true,
                [](const Trial& trial) { return Figure(trial.nestQueue); }},
        Measure{"route_slots", "Route slots wanted, of 128", true,
                [](const Trial& trial) { return Figure(trial.routeSlots); }},
        Measure{"orange_percent", "Orange territory, %", false,
                [](const Trial& trial) { return Figure(trial.territory.orange / 100.0); }},
        Measure{"blue_percent", "Blue territory, %", true,
                [](const Trial& trial) { return Figure(trial.territory.blue / 100.0); }},
        Measure{"orange_weighted", "Orange, weighted by height", false,
                [](const Trial& trial) { return Figure(trial.territory.weightedOrange / 100.0); }},
        Measure{"blue_weighted", "Blue, weighted by height", true,
                [](const Trial& trial) { return Figure(trial.territory.weightedBlue / 100.0); }},
    };
    return kMeasures;
}

std::optional<Statistics> statisticsOf(const PlaytestBatch& batch, const Measure& measure) {
    std::vector<double> figures;
    for (const Trial& trial : batch.trials) {
        if (const std::optional<double> figure = measure.of(trial)) {
            figures.push_back(*figure);
        }
    }
    if (figures.empty()) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(figures.size());
    const double mean = std::accumulate(figures.begin(), figures.end(), 0.0) / count;
    const double squares =
        std::accumulate(figures.begin(), figures.end(), 0.0,
                        [&](double sum, double figure) { return sum + (figure - mean) * (figure - mean); });
    const auto [least, most] = std::minmax_element(figures.begin(), figures.end());
    return Statistics{mean, std::sqrt(squares / std::max(count - 1, 1.0)), *least, *most};
}

} // namespace mapkiln
