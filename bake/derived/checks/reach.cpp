#include "bake/derived/checks/reach.h"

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
        const int distance = geometry.manhattan(start, cell);
        const Regions::Id region = distance > least ? Regions::Id::Wall : regions.at(cell);
        if (region == Regions::Id::Wall) {
            continue;
        }
        if (distance < least || regions.sizeOf(region) > regions.sizeOf(best)) {
            best = region;
            least = distance;
        }
    }
    return best;
}

} // namespace

Reach::Reach(const Map& map)
    : regions_(map.terrain), home_(nearestRegion(map.geometry(), regions_, map.firstStart())) {}

} // namespace mapkiln
