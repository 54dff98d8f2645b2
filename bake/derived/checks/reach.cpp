#include "bake/derived/checks/reach.h"

#include <limits>

namespace mapkiln {
namespace {

/// Ties go to the largest region, so that a start walled up in a doorway does not make most of the world
/// unreachable.
Regions::Id nearestRegion(const Geometry& geometry, const Regions& regions, Cell start) {
    Regions::Id best = regions.at(start);
    if (best != Regions::Id::Wall) {
        return best;
    }
    int bestDistance = std::numeric_limits<int>::max();
    for (const Cell cell : geometry.cells()) {
        const int distance = geometry.manhattan(start, cell);
        const Regions::Id region = distance > bestDistance ? Regions::Id::Wall : regions.at(cell);
        if (region == Regions::Id::Wall) {
            continue;
        }
        if (distance < bestDistance || regions.sizeOf(region) > regions.sizeOf(best)) {
            best = region;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace

Reach::Reach(const Map& map)
    : regions_(map.terrain), reachable_(nearestRegion(map.geometry(), regions_, map.firstStart())) {}

} // namespace mapkiln
