#pragma once

#include "bake/paths/diameter.h"
#include "sim/statistics/estimate.h"
#include "sim/statistics/measures.h"

#include <memory>

namespace mapkiln {

struct BatchPlan {
    /// Seeds 1 to this are played. If it is empty, the batch plays until it is settled.
    std::optional<int> seeds;
    Tick ticks = 120 * kTicksPerSecond;
    /// 0 means one per core. The result does not depend on it.
    int threads = 0;
    /// Where a batch that is not settled stops.
    int maxSeeds = 128;

    /// The numbers of seeds at which the batch may stop: 8, 16, 32 and so on, and then the limit.
    std::vector<int> stops() const;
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
    /// How many stops its plan had.
    int stopCount = 1;

    /// The error rate is divided among the stops (Bonferroni), so it holds wherever the batch stops, and why.
    double risk() const { return kErrorRate / stopCount; }

    /// Sorted by crossings, highest first.
    std::vector<std::pair<Crossing, std::int64_t>> busiestDoors() const;
};

PlaytestBatch playBatch(const Map& map, const BatchPlan& plan, const Progress& progress = {});

/// Returns an error message if two maps cannot be played on the same trips.
std::optional<std::string> whyNotComparable(const Map& map, const Map& other);

/// Plays both maps on trips between the cells that can be reached in both. `other` gives the baseline,
/// whose figures are taken in the districts of `map`.
PlaytestBatch playAgainst(const Map& map, const Map& other, const BatchPlan& plan,
                          const Progress& progress = {});

/// The world, the tanks or the districts. A tank is "tank 0" where its start is "start 0".
std::vector<FigureSubject> playedSubjectsOf(const Map& map, Scope scope);

} // namespace mapkiln
