#pragma once

#include "sim/statistics/batch.h"

namespace mapkiln {

/// What happened in one screen, summed over a batch.
struct ScreenFigures {
    Screen screen;
    int reachableCells = 0;
    std::int64_t entries = 0;
    std::int64_t tankEntries = 0;
    std::int64_t kills = 0;
    std::int64_t stalledSeconds = 0;

    double entriesPerCell() const {
        return reachableCells == 0 ? 0 : static_cast<double>(entries) / reachableCells;
    }
    double tankEntriesPerCell() const {
        return reachableCells == 0 ? 0 : static_cast<double>(tankEntries) / reachableCells;
    }
};

/// In the order of screen numbers.
std::vector<ScreenFigures> figuresByScreen(const Geometry& geometry, const PlaytestBatch& batch);

/// The reachable screens where little happens, the least visited first. Mites fill every screen, so only
/// tanks count as visitors. A screen is dead if it has no kills while others do; or if it has under a quarter
/// of the average visits for each cell, and no more than the average kills.
std::vector<ScreenFigures> deadSpace(const Geometry& geometry, const PlaytestBatch& batch);

/// A place where tanks or mites stand still.
struct Jam {
    static constexpr int kRadius = 2;
    static constexpr std::size_t kMaxListed = 5;

    /// A jam has at least ten stalled seconds for each minute played.
    static double secondsInGameOf(Tick ticks) { return std::max<Tick>(ticks / kTicksPerSecond, 1) / 6.0; }

    /// The worst cell.
    Cell cell;
    /// Those within `kRadius` of it that have stalls, and belong to no worse place.
    std::vector<Cell> cells = {};
    std::int64_t stalledSeconds = 0;

    /// Its stalled seconds in each trial.
    std::vector<double> secondsIn(std::span<const Trial> trials) const;
};

/// The places that have at least `leastSeconds`, the worst first.
std::vector<Jam> stallPeaks(const Geometry& geometry, Grid<std::int64_t> stalls, double leastSeconds);

/// The worst few jams.
std::vector<Jam> jams(const Geometry& geometry, const PlaytestBatch& batch);

} // namespace mapkiln
