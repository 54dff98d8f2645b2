#include "bake/edits/fixes/shortcuts.h"

#include "bake/paths/flood.h"

namespace mapkiln {

Shortcuts::Shortcuts(const Terrain& terrain, Cell from, Cell to, const Openable& isOpenable)
    : terrain_(terrain), to_(to), isOpenable_(isOpenable) {
    Grid<Steps>& steps = layers_.emplace_back(terrain.tiles().size(), kUnreachable);
    steps[from] = 0;
    spreadDistances(terrain_, steps, {from});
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
            if (const std::optional<Cell> next = terrain_.crossingInto(cell, direction)) {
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
    spreadDistances(terrain_, steps, std::move(seeds));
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
            const std::optional<Cell> next = terrain_.crossingInto(cell, direction);
            if (next && layer[*next] == left - 1) {
                cell = *next;
                break;
            }
        }
    }
    return opened;
}

} // namespace mapkiln
