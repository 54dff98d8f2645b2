#pragma once

#include "bake/paths/diameter.h"
#include "sim/statistics/trial.h"

#include <memory>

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
    /// The cells that can be reached from start 0.
    std::vector<Cell> reachable;
    /// Another map's games, on the same seeds and trips. Null unless two maps were compared.
    std::shared_ptr<const PlaytestBatch> baseline;

    /// Sorted by crossings, highest first.
    std::vector<std::pair<Crossing, std::int64_t>> busiestDoors() const;
};

PlaytestBatch playBatch(const Map& map, const BatchPlan& plan, const Progress& progress = {});

/// Returns an error message if two maps cannot be played on the same trips.
std::optional<std::string> whyNotComparable(const Map& map, const Map& other);

/// Plays both maps on trips between the cells that can be reached in both. `other` gives the baseline.
PlaytestBatch playAgainst(const Map& map, const Map& other, const BatchPlan& plan,
                          const Progress& progress = {});

/// One metric of a trial.
struct Measure {
    /// The measure's key in JSON.
    std::string_view name;
    std::string_view title;
    bool needsSwarm;
    std::optional<double> (*of)(const Trial& trial);
    /// The smallest step in its values.
    double resolution = 1;

    bool appliesTo(const Profile& profile) const { return profile.hasSwarm || !needsSwarm; }
};

/// The measures that vary most between maps come first.
std::span<const Measure> allMeasures();

struct Statistics {
    double mean = 0;
    double deviation = 0;
    double min = 0;
    double max = 0;
};

/// The values must not be empty.
Statistics statisticsOf(std::span<const double> values);

/// Summarises the trials that have a value for the metric. Returns nothing if none has.
std::optional<Statistics> statisticsOf(const PlaytestBatch& batch, const Measure& measure);

} // namespace mapkiln
