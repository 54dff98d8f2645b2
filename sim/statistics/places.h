#pragma once

#include "sim/statistics/batch.h"

namespace mapkiln {

/// What happened in one screen, summed over a batch.
struct ScreenFigures {
    Screen screen;
    int reachableCells = 0;
    std::int64_t entries = 0;
    std::int64_t kills = 0;
    std::int64_t stalledSeconds = 0;

    double entriesPerCell() const {
        return reachableCells == 0 ? 0 : static_cast<double>(entries) / reachableCells;
    }
};

/// In the order of screen numbers.
std::vector<ScreenFigures> figuresByScreen(const Geometry& geometry, const PlaytestBatch& batch);

/// The reachable screens with under a quarter of the world's average traffic for each cell and no more than
/// the average kills, the quietest first.
std::vector<ScreenFigures> deadSpace(const Geometry& geometry, const PlaytestBatch& batch);

/// A place where tanks or mites stand still.
struct Jam {
    static constexpr int kRadius = 2;

    /// The worst cell.
    Cell cell;
    /// Within `kRadius` of it.
    std::int64_t stalledSeconds = 0;
};

/// The five worst jams. A jam has at least ten stalled seconds for each minute played.
std::vector<Jam> jams(const Geometry& geometry, const PlaytestBatch& batch);

} // namespace mapkiln
