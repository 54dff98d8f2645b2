#include "sim/statistics/places.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

std::vector<ScreenFigures> figuresByScreen(const Geometry& geometry, const PlaytestBatch& batch) {
    std::vector<ScreenFigures> screens;
    for (const Screen screen : geometry.screens()) {
        ScreenFigures& figures = screens.emplace_back(ScreenFigures{screen});
        for (const Cell cell : geometry.cellsOf(screen)) {
            figures.entries += batch.heat.traffic[cell];
            figures.tankEntries += batch.heat.tanks[cell];
            figures.kills += batch.heat.kills[cell];
            figures.stalledSeconds += batch.heat.stalls[cell];
        }
    }
    for (const Cell cell : batch.reachable) {
        ++screens[geometry.number(geometry.screenOf(cell))].reachableCells;
    }
    return screens;
}

std::vector<ScreenFigures> deadSpace(const Geometry& geometry, const PlaytestBatch& batch) {
    std::vector<ScreenFigures> screens = figuresByScreen(geometry, batch);
    ScreenFigures world;
    for (const ScreenFigures& figures : screens) {
        world.tankEntries += figures.tankEntries;
        world.kills += figures.kills;
        world.reachableCells += figures.reachableCells;
    }
    std::erase_if(screens, [&](const ScreenFigures& figures) {
        const bool isFoughtOver = figures.kills * geometry.screenCount.area() > world.kills;
        const bool isSeldomVisited = 4 * figures.tankEntriesPerCell() < world.tankEntriesPerCell();
        const bool isDead = (figures.kills == 0 && world.kills > 0) || (isSeldomVisited && !isFoughtOver);
        return figures.reachableCells == 0 || !isDead;
    });
    std::stable_sort(screens.begin(), screens.end(), [](const ScreenFigures& a, const ScreenFigures& b) {
        return a.tankEntriesPerCell() < b.tankEntriesPerCell();
    });
    return screens;
}

std::vector<double> Jam::secondsIn(std::span<const Trial> trials) const {
    std::vector<double> seconds;
    for (const Trial& trial : trials) {
        double& sum = seconds.emplace_back();
        for (const Cell own : cells) {
            const auto stall =
                std::lower_bound(trial.stalls.begin(), trial.stalls.end(), std::pair(own, std::int64_t{0}));
            sum +=
                stall != trial.stalls.end() && stall->first == own ? static_cast<double>(stall->second) : 0;
        }
    }
    return seconds;
}

std::vector<Jam> stallPeaks(const Geometry& geometry, Grid<std::int64_t> stalls, double leastSeconds) {
    std::vector<Cell> cells;
    for (const Cell cell : stalls.cells()) {
        if (stalls[cell] > 0) {
            cells.push_back(cell);
        }
    }
    std::stable_sort(cells.begin(), cells.end(), [&](Cell a, Cell b) { return stalls[a] > stalls[b]; });

    // Non-maximum suppression: the worst cell takes its neighbours' seconds.
    std::vector<Jam> found;
    for (const Cell cell : cells) {
        Jam jam{cell};
        for (const Cell raw : stalls[cell] > 0 ? CellRect::around(cell, Jam::kRadius) : CellRect{}) {
            if (const std::optional<Cell> near = geometry.locate(raw); near && stalls[*near] > 0) {
                jam.cells.push_back(*near);
                jam.stalledSeconds += std::exchange(stalls[*near], 0);
            }
        }
        if (!jam.cells.empty() && static_cast<double>(jam.stalledSeconds) >= leastSeconds) {
            found.push_back(jam);
        }
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Jam& a, const Jam& b) { return a.stalledSeconds > b.stalledSeconds; });
    return found;
}

std::vector<Jam> jams(const Geometry& geometry, const PlaytestBatch& batch) {
    std::vector<Jam> found =
        stallPeaks(geometry, batch.heat.stalls,
                   Jam::secondsInGameOf(batch.ticks) * static_cast<double>(batch.trials.size()));
    found.resize(std::min(found.size(), Jam::kMaxListed));
    return found;
}

} // namespace mapkiln
