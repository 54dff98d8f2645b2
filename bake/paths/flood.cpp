#include "bake/paths/flood.h"

#include <queue>

#include <algorithm>

namespace mapkiln {

Flood::Flood(const Geometry& geometry)
    : geometry_(geometry), distances_(geometry.worldSize(), kUnreachable),
      reached_(geometry.worldSize().area()) {}

Flood::Flood(const Terrain& terrain, Cell source) : Flood(terrain.geometry()) {
    run(terrain, source);
}

void Flood::run(const Terrain& terrain, Cell source) {
    distances_.fill(kUnreachable);
    distances_[source] = 0;
    reached_.clear();
    reached_.push_back(source);
    for (std::size_t head = 0; head < reached_.size(); ++head) {
        const Cell cell = reached_[head];
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = terrain.openNeighbour(cell, direction);
            if (next && distances_[*next] == kUnreachable) {
                distances_[*next] = distances_[cell] + 1;
                reached_.push_back(*next);
            }
        }
    }
}

std::vector<Cell> Flood::pathFrom(Cell cell) const {
    if (distances_[cell] == kUnreachable) {
        return {};
    }
    std::vector<Cell> path{cell};
    while (distances_[path.back()] > 0) {
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = geometry_.neighbour(path.back(), direction);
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
    std::queue<Cell> queue;
    for (auto seed = seeds.begin(); seed != seeds.end() || !queue.empty();) {
        const bool seedIsNext =
            queue.empty() || (seed != seeds.end() && steps[*seed] <= steps[queue.front()]);
        const Cell cell = seedIsNext ? *seed++ : queue.front();
        if (!seedIsNext) {
            queue.pop();
        }
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = terrain.openNeighbour(cell, direction);
            if (next && steps[cell] + 1 < steps[*next]) {
                steps[*next] = steps[cell] + 1;
                queue.push(*next);
            }
        }
    }
}

} // namespace mapkiln
