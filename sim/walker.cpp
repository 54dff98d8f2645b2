#include "sim/walker.h"

namespace mapkiln {

bool canStandAt(const Terrain& terrain, Position feet) {
    for (const int across : {-Walker::kWidth / 2, 0, Walker::kWidth / 2 - 1}) {
        const std::optional<CanonicalPosition> point = canonical(terrain.geometry(), feet + Delta{across, 0});
        if (!point || terrain[point->worldCell(terrain.geometry())] == Tile::Wall) {
            return false;
        }
    }
    return true;
}

void walk(Walker& walker, const Terrain& terrain) {
    // Subcells per tick on each axis, chosen so that diagonal movement is no faster.
    constexpr int kStraight = 24;
    constexpr int kDiagonal = 17;
    const auto [east, south] = walker.stride;
    for (int step = 0; step < (east != 0 && south != 0 ? kDiagonal : kStraight); ++step) {
        for (const Delta delta : {Delta{east, 0}, Delta{0, south}}) {
            if (!delta.isZero() && canStandAt(terrain, walker.feet + delta)) {
                walker.feet = wrapped(terrain.geometry(), walker.feet + delta);
            }
        }
    }
    if (walker.stride != Stride{}) {
        walker.facing = walker.stride;
    }
}

} // namespace mapkiln
