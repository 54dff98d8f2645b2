#include "bake/checks/reach.h"

#include <limits>

namespace mapkiln {
namespace {

/// Of equally near regions the largest wins, so that a wall in a doorway does not orphan the world.
Regions::Id nearestRegion(const Geometry& geometry, const Regions& regions, Cell start) {
    Regions::Id best = regions.at(start);
    if (best != Regions::Id::Wall) {
        return best;
    }
    int least = std::numeric_limits<int>::max();
    for (const Cell cell : geometry.cells()) {
        const Regions::Id region = regions.at(cell);
        const int distance = geometry.manhattan(start, cell);
        if (region == Regions::Id::Wall || distance > least) {
            continue;
        }
        if (distance < least || regions.cellsOf(region).size() > regions.cellsOf(best).size()) {
            best = region;
            least = distance;
        }
    }
    return best;
}

} // namespace

Reach::Reach(const Map& map)
    : regions_(map.terrain), home_(nearestRegion(map.geometry(), regions_, map.setup.starts.front().cell)) {}

} // namespace mapkiln
