#include "bake/checks/reach.h"

#include <limits>

namespace mapkiln {
namespace {

/// Ties go to the largest region, so that a start walled up in a doorway does not make most of the world
/// unreachable.
std::optional<Cell> nearestOpenCell(const Geometry& geometry, const Regions& regions, Cell start) {
    if (regions.at(start) != Regions::Id::Wall) {
        return start;
    }
    std::optional<Cell> best;
    int bestDistance = std::numeric_limits<int>::max();
    for (const Cell cell : geometry.cells()) {
        const int distance = geometry.manhattan(start, cell);
        const Regions::Id region = distance > bestDistance ? Regions::Id::Wall : regions.at(cell);
        if (region == Regions::Id::Wall) {
            continue;
        }
        if (!best || distance < bestDistance || regions.sizeOf(region) > regions.sizeOf(regions.at(*best))) {
            best = cell;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace

Reach::Reach(const Terrain& terrain, Cell start, const Regions* earlier)
    : regions_(terrain, earlier), origin_(nearestOpenCell(terrain.geometry(), regions_, start)),
      reachable_(origin_ ? regions_.at(*origin_) : Regions::Id::Wall) {}

Reach Reach::byWalls(const Map& map) {
    return {map.terrain, map.firstStart(), nullptr};
}

Reach::Reach(const Map& map, const Progress& progress, const Reach* earlier)
    : Reach(map.terrain, map.firstStart(), earlier != nullptr ? &earlier->regions_ : nullptr) {
    if (origin_ && needsProof(map)) {
        proof_ = std::make_shared<const Proof>(prove(map, *origin_, {}, progress));
        regions_ = Regions(map.terrain, [this](Cell cell) { return proof_->reaches(cell); });
        reachable_ = regions_.at(*origin_);
    }
}

} // namespace mapkiln
