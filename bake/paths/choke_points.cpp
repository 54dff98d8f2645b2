#include "bake/paths/choke_points.h"

#include "bake/paths/regions.h"

namespace mapkiln {

namespace {

/// A cell's state in Tarjan's depth-first search for articulation points.
struct Visit {
    int order = 0;
    /// The low-link: the lowest `order` adjacent to this cell's subtree.
    int low = 0;
    int subtree = 1;
    /// The total and largest size of the subtrees that connect to the rest only through this cell.
    int separated = 0;
    int largestSeparated = 0;
    int directionsTried = 0;
};

void searchRegion(const Terrain& terrain, Cell root, Grid<Visit>& visits) {
    int order = 1;
    visits[root] = {.order = order, .low = order};
    // An explicit stack, since one corridor through the whole world would overflow the call stack.
    for (std::vector<Cell> stack{root}; !stack.empty();) {
        Visit& visit = visits[stack.back()];
        if (visit.directionsTried < 4) {
            const std::optional<Cell> next =
                terrain.stepFrom(stack.back(), kCompassOrder[visit.directionsTried++]);
            if (next && visits[*next].order == 0) {
                ++order;
                visits[*next] = {.order = order, .low = order};
                stack.push_back(*next);
            } else if (next) {
                visit.low = std::min(visit.low, visits[*next].order);
            }
            continue;
        }
        stack.pop_back();
        if (!stack.empty()) {
            Visit& parent = visits[stack.back()];
            parent.subtree += visit.subtree;
            parent.low = std::min(parent.low, visit.low);
            if (visit.low >= parent.order) {
                parent.separated += visit.subtree;
                parent.largestSeparated = std::max(parent.largestSeparated, visit.subtree);
            }
        }
    }
}

} // namespace

std::vector<ChokePoint> chokePoints(const Terrain& terrain) {
    const Regions regions(terrain);
    Grid<Visit> visits(terrain.tiles().size());
    std::vector<ChokePoint> points;
    for (int index = 0; index < regions.count(); ++index) {
        const std::vector<Cell> cells = regions.cellsOf(Regions::Id{index});
        searchRegion(terrain, cells.front(), visits);
        const int others = static_cast<int>(cells.size()) - 1;
        for (const Cell cell : cells) {
            const int largestPiece = std::max(visits[cell].largestSeparated, others - visits[cell].separated);
            if (largestPiece < others) {
                points.push_back({cell, others - largestPiece});
            }
        }
    }
    return points;
}

} // namespace mapkiln
