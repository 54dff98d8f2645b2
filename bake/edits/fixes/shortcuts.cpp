#include "bake/edits/fixes/shortcuts.h"

#include <queue>

namespace mapkiln {

Shortcuts::Shortcuts(const Terrain& terrain, Cell from, Cell to, const Openable& isOpenable)
    : terrain_(terrain), to_(to), isOpenable_(isOpenable) {
    Grid<Steps>& steps = layers_.emplace_back(terrain.tiles().size(), kUnreachable);
    steps[from] = 0;
    propagate(steps, {from});
}

void Shortcuts::propagate(Grid<Steps>& steps, std::vector<Cell> seeds) const {
    std::sort(seeds.begin(), seeds.end(),
              [&](Cell a, Cell b) { return std::pair(steps[a], a) < std::pair(steps[b], b); });
    // Multi-source BFS, in which each seed enters when the frontier reaches its distance.
    std::queue<Cell> queue;
    for (auto seed = seeds.begin(); seed != seeds.end() || !queue.empty();) {
        const bool seedIsNext =
            queue.empty() || (seed != seeds.end() && steps[*seed] <= steps[queue.front()]);
        const Cell cell = seedIsNext ? *seed++ : queue.front();
        if (!seedIsNext) {
            queue.pop();
        }
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = terrain_.openNeighbour(cell, direction);
            if (next && steps[cell] + 1 < steps[*next]) {
                steps[*next] = steps[cell] + 1;
                queue.push(*next);
            }
        }
    }
}

bool Shortcuts::allowAnother() {
    const Geometry& geometry = terrain_.geometry();
    Grid<Steps> steps = layers_.back();
    std::vector<Cell> seeds;
    for (const Cell cell : geometry.cells()) {
        if (terrain_[cell] == Tile::Open || !isOpenable_(cell)) {
            continue;
        }
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> next = geometry.neighbour(cell, direction)) {
                steps[cell] = std::min(steps[cell], layers_.back()[*next] + 1);
            }
        }
        if (steps[cell] < layers_.back()[cell]) {
            seeds.push_back(cell);
        }
    }
    if (seeds.empty()) {
        return false;
    }
    propagate(steps, std::move(seeds));
    layers_.push_back(std::move(steps));
    return true;
}

std::vector<Cell> Shortcuts::walls() const {
    assert(steps() != kUnreachable);
    std::vector<Cell> opened;
    Cell cell = to_;
    for (Steps left = steps(); left > 0; --left) {
        if (terrain_[cell] == Tile::Wall) {
            opened.push_back(cell);
        }
        const Grid<Steps>& layer = layers_[allowance() - opened.size()];
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = terrain_.geometry().neighbour(cell, direction);
            if (next && layer[*next] == left - 1) {
                cell = *next;
                break;
            }
        }
    }
    return opened;
}

} // namespace mapkiln
