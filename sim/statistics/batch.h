#pragma once

#include "bake/derived/paths/diameter.h"
#include "sim/statistics/trial.h"

namespace mapkiln {

struct BatchPlan {
    /// Seeds 1 to this are played.
    int seeds = 8;
    Tick ticks = 120 * kTicksPerSecond;
    /// 0 means one per core. The result does not depend on it.
    int threads = 0;
};

struct PlaytestBatch {
    Tick ticks = 0;
    std::vector<Trial> trials;
    HeatMaps heat;
    Diameter diameter;

    /// Sorted by crossings, highest first.
    std::vector<std::pair<Crossing, std::int64_t>> busiestDoors() const;
};

PlaytestBatch playBatch(const Map& map, const BatchPlan& plan, const Progress& progress = {});

/// One metric of a trial.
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
    double min = 0;
    double max = 0;
};

/// Summarises the trials that have a value for the metric. Returns nothing if none has.
std::optional<Statistics> statisticsOf(const PlaytestBatch& batch, const Measure& measure);

} // namespace mapkiln
