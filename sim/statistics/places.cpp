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
        world.entries += figures.entries;
        world.kills += figures.kills;
        world.reachableCells += figures.reachableCells;
    }
    std::erase_if(screens, [&](const ScreenFigures& figures) {
        // Tanks thin out the swarm where they fight, which is not dead space.
        const bool isFoughtOver = figures.kills * geometry.screenCount.area() > world.kills;
        return isFoughtOver || figures.reachableCells == 0 ||
               4 * figures.entriesPerCell() >= world.entriesPerCell();
    });
    std::stable_sort(screens.begin(), screens.end(), [](const ScreenFigures& a, const ScreenFigures& b) {
        return a.entriesPerCell() < b.entriesPerCell();
    });
    return screens;
}

std::vector<Jam> jams(const Geometry& geometry, const PlaytestBatch& batch) {
    constexpr std::size_t kMaxJams = 5;
    Grid<std::int64_t> stalls = batch.heat.stalls;
    std::vector<Cell> cells;
    for (const Cell cell : stalls.cells()) {
        if (stalls[cell] > 0) {
            cells.push_back(cell);
        }
    }
    std::stable_sort(cells.begin(), cells.end(), [&](Cell a, Cell b) { return stalls[a] > stalls[b]; });

    // Non-maximum suppression: the worst cell takes its neighbours' seconds.
    const std::int64_t secondsPlayed = batch.ticks / kTicksPerSecond * std::ssize(batch.trials);
    std::vector<Jam> found;
    for (const Cell cell : cells) {
        Jam jam{cell};
        for (const Cell raw : stalls[cell] > 0 ? CellRect::around(cell, Jam::kRadius) : CellRect{}) {
            if (const std::optional<Cell> near = geometry.locate(raw)) {
                jam.stalledSeconds += std::exchange(stalls[*near], 0);
            }
        }
        if (6 * jam.stalledSeconds >= secondsPlayed) {
            found.push_back(jam);
        }
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Jam& a, const Jam& b) { return a.stalledSeconds > b.stalledSeconds; });
    found.resize(std::min(found.size(), kMaxJams));
    return found;
}

} // namespace mapkiln
