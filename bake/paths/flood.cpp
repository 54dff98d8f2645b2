#include "bake/paths/flood.h"

#include <algorithm>

namespace mapkiln {

Flood::Flood(const Geometry& geometry)
    : distances_(geometry.worldSize(), kUnreachable), search_(geometry.worldSize().area()) {}

Flood::Flood(const Terrain& terrain, Cell source) : Flood(terrain.geometry()) {
    run(terrain, source);
}

template <typename Step>
void Flood::spread(Cell source, const Step& step) {
    distances_.fill(kUnreachable);
    distances_[source] = 0;
    search_.run(source, step, [this](Cell from, Cell onto) {
        if (distances_[onto] != kUnreachable) {
            return false;
        }
        distances_[onto] = distances_[from] + 1;
        return true;
    });
}

void Flood::run(const Terrain& terrain, Cell source) {
    spread(source, [&](Cell from, Compass direction) { return terrain.stepFrom(from, direction); });
}

void Flood::runToward(const Terrain& terrain, Cell source) {
    spread(source, [&](Cell to, Compass side) {
        const std::optional<Cell> from = terrain.crossingInto(to, side);
        return from && terrain[*from] == Tile::Open ? from : std::nullopt;
    });
}

std::vector<Cell> Flood::pathFrom(const Terrain& terrain, Cell cell) const {
    if (distances_[cell] == kUnreachable) {
        return {};
    }
    std::vector<Cell> path{cell};
    while (distances_[path.back()] > 0) {
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = terrain.crossFrom(path.back(), direction);
            if (next && distances_[*next] < distances_[path.back()]) {
                path.push_back(*next);
                break;
            }
        }
    }
    return path;
}

void spreadDistances(const Terrain& terrain, Grid<Steps>& steps, std::vector<Cell> seeds) {
    std::sort(seeds.begin(), seeds.end(),
              [&](Cell a, Cell b) { return std::pair(steps[a], a) < std::pair(steps[b], b); });
    const auto step = [&](Cell from, Compass direction) { return terrain.stepFrom(from, direction); };
    const auto enter = [&](Cell from, Cell onto) {
        if (steps[from] + 1 >= steps[onto]) {
            return false;
        }
        steps[onto] = steps[from] + 1;
        return true;
    };
    CellSearch search;
    for (auto seed = seeds.begin(); seed != seeds.end() || !search.isDone();) {
        if (search.isDone() || (seed != seeds.end() && steps[*seed] <= steps[search.next()])) {
            search.expand(*seed++, step, enter);
        } else {
            search.expandNext(step, enter);
        }
    }
}

} // namespace mapkiln
