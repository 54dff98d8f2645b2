#include "bake/edits/fixes/tunnels.h"

#include <deque>
#include <limits>
#include <map>

namespace mapkiln {

const Tunnels::Cost Tunnels::kUnreached{std::numeric_limits<int>::max(), 0};

Tunnels::Tunnels(const Terrain& terrain, std::span<const Cell> sources, const Openable& isOpenable)
    : terrain_(terrain), costs_(terrain.tiles().size(), kUnreached), cameFrom_(terrain.tiles().size()) {
    // Dijkstra's algorithm with a bucket queue. Costs are on cells, not edges, so the first visit to a cell
    // is the cheapest.
    std::map<Cost, std::deque<Cell>> buckets;
    const auto visit = [&](Cell cell, Cell from, Cost cost) {
        if (reaches(cell)) {
            return;
        }
        if (terrain[cell] == Tile::Wall) {
            if (!isOpenable(cell)) {
                return;
            }
            cost = {cost.walls + 1, cost.borderWalls + (isOnBorder(terrain.geometry(), cell) ? 1 : 0)};
        }
        costs_[cell] = cost;
        cameFrom_[cell] = from;
        buckets[cost].push_back(cell);
    };
    for (const Cell source : sources) {
        visit(source, source, {});
    }
    for (; !buckets.empty(); buckets.erase(buckets.begin())) {
        for (std::deque<Cell>& cheapest = buckets.begin()->second; !cheapest.empty(); cheapest.pop_front()) {
            const Cell cell = reached_.emplace_back(cheapest.front());
            for (const Compass direction : kCompassOrder) {
                if (const std::optional<Cell> next = terrain.crossFrom(cell, direction)) {
                    visit(*next, cell, costs_[cell]);
                }
            }
        }
    }
}

std::vector<Cell> Tunnels::wallsTo(Cell cell) const {
    std::vector<Cell> walls;
    for (; costs_[cell].walls > 0; cell = cameFrom_[cell]) {
        if (terrain_[cell] == Tile::Wall) {
            walls.push_back(cell);
        }
        if (cameFrom_[cell] == cell) {
            break;
        }
    }
    return walls;
}

} // namespace mapkiln
