#pragma once

#include "bake/derived/paths/diameter.h"
#include "sim/statistics/trial.h"

namespace mapkiln {

struct BatchPlan {
    /// They run from 1 up.
    int seeds = 8;
    Tick ticks = 120 * kTicksPerSecond;
    /// Zero for one to each core. It changes nothing in the result.
    int threads = 0;
};

struct PlaytestBatch {
    Tick ticks = 0;
    std::vector<Trial> trials;
    Heat heat;
    Diameter diameter;

    /// The most used first.
    std::vector<std::pair<Door, std::int64_t>> busiestDoors() const;
};

PlaytestBatch playBatch(const Map& map, const BatchPlan& plan, const Progress& progress = {});

/// One of the figures of a trial.
struct Measure {
    /// Its key in JSON.
    std::string_view name;
    std::string_view title;
    bool needsSwarm;
    std::optional<double> (*of)(const Trial& trial);
};

std::span<const Measure> allMeasures();

struct Statistics {
    double mean = 0;
    double deviation = 0;
    double least = 0;
    double most = 0;
};

/// Across the trials that have the figure. Nothing if none has.
std::optional<Statistics> statisticsOf(const PlaytestBatch& batch, const Measure& measure);

} // namespace mapkiln
