#include "bake/figures/survey.h"

#include "bake/base/cell_search.h"

#include <set>

namespace mapkiln {

Survey::Survey(const Map& map) : map_(map) {
    if (affectsPlay(map.entities)) {
        rules_.emplace(map.geometry(), map.entities, map.firstStart());
    }
}

std::optional<Cell> Survey::step(Cell from, Compass direction) const {
    if (!rules_) {
        return map_.terrain.stepFrom(from, direction);
    }
    const std::optional<Move> move = rules_->move(map_.terrain, from, direction);
    return move ? std::optional(move->end) : std::nullopt;
}

Grid<Steps> Survey::stepsFrom(const FigureSubject& subject) const {
    Grid<Steps> steps(map_.geometry().worldSize(), kUnreachable);
    std::vector<Cell> sources;
    for (const Cell cell : subject.cells) {
        if (map_.terrain.isOpen(cell)) {
            steps[cell] = 0;
            sources.push_back(cell);
        }
    }
    const auto stepFrom = [this](Cell from, Compass direction) { return step(from, direction); };
    const auto enter = [&](Cell from, Cell onto) {
        const bool isNew = steps[onto] == kUnreachable;
        steps[onto] = isNew ? steps[from] + 1 : steps[onto];
        return isNew;
    };
    CellSearch search;
    for (const Cell source : sources) {
        search.expand(source, stepFrom, enter);
    }
    while (!search.isDone()) {
        search.expandNext(stepFrom, enter);
    }
    return steps;
}

std::optional<int> Survey::waysOut(const FigureSubject& subject) const {
    if (subject.cells.empty()) {
        return 0;
    }
    const Geometry& geometry = map_.geometry();
    if (const DistrictId id = map_.districts[subject.cells.front()]; id != kNoDistrict) {
        return waysOutOf(geometry.cells(), [&](Cell cell) { return map_.districts[cell] == id; });
    }
    const CellRect screen = geometry.cellsOf(geometry.screenOf(subject.cells.front()));
    return geometry.hasScreens()
               ? std::optional(waysOutOf(screen, [&](Cell cell) { return screen.contains(cell); }))
               : std::nullopt;
}

int Survey::waysOutOf(const CellRect& bounds, const IsInside& isInside) const {
    std::set<Cell> exits;
    for (const Cell cell : bounds) {
        if (!isInside(cell) || map_.terrain.isWall(cell)) {
            continue;
        }
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> onto = step(cell, direction); onto && !isInside(*onto)) {
                exits.insert(*onto);
            }
        }
    }
    // Exits that touch, even at a corner, are one opening.
    int ways = 0;
    while (!exits.empty()) {
        std::vector<Cell> opening{exits.extract(exits.begin()).value()};
        for (std::size_t next = 0; next < opening.size(); ++next) {
            for (const Cell raw : CellRect::around(opening[next], 1)) {
                if (const std::optional<Cell> cell = map_.geometry().locate(raw);
                    cell && exits.erase(*cell) > 0) {
                    opening.push_back(*cell);
                }
            }
        }
        ways += std::ranges::any_of(opening, [&](Cell exit) { return leadsOn(exit, isInside); }) ? 1 : 0;
    }
    return ways;
}

bool Survey::leadsOn(Cell exit, const IsInside& isInside) const {
    constexpr std::size_t kLargestNook = 15;
    std::set<Cell> seen{exit};
    CellSearch().run(
        exit, [this](Cell from, Compass direction) { return step(from, direction); },
        [&](Cell, Cell onto) {
            return seen.size() <= kLargestNook && !isInside(onto) && seen.insert(onto).second;
        });
    return seen.size() > kLargestNook;
}

Steps stepsToNearest(const Grid<Steps>& steps, std::span<const Cell> cells) {
    Steps nearest = kUnreachable;
    for (const Cell cell : cells) {
        nearest = std::min(nearest, steps[cell]);
    }
    return nearest;
}

std::vector<Steps> sortedStepsTo(const Grid<Steps>& steps, std::span<const Cell> cells) {
    std::vector<Steps> sorted(cells.size());
    std::ranges::transform(cells, sorted.begin(), [&](Cell cell) { return steps[cell]; });
    std::ranges::sort(sorted);
    return sorted;
}

} // namespace mapkiln
