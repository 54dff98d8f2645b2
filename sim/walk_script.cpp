#include "sim/walk_script.h"

#include <utility>

namespace mapkiln {

namespace {

/// Whether one more tick along the stride would leave the walker no nearer to the middle of its cell.
bool isCentred(const Walker& walker) {
    const Position centre = centreOf(cellOf(walker.feet));
    return walker.stride.east * (centre.x - walker.feet.x) +
               walker.stride.south * (centre.y - walker.feet.y) <=
           Walker::kSpeed / 2;
}

} // namespace

Replay replayOfWalk(const Map& map, std::span<const Step> steps) {
    Replay replay;
    if (const std::optional<event::PlaceTank> aside = tankBesideWalker(map)) {
        replay.events.push_back({0, *aside});
    }
    Walker walker = walkerAtStart(map);
    const auto steer = [&](Stride stride) {
        if (std::exchange(walker.stride, stride) != stride) {
            replay.events.push_back({replay.ticks, event::Walk{stride}});
        }
    };
    for (const Step step : steps) {
        if (!walker.landedWith && warpUnderfoot(walker, map.terrain) == step) {
            steer({});
            walk(walker, map.terrain);
            ++replay.ticks;
            continue;
        }
        // The walker has no way to choose among warps, or to pass between two corners.
        if (step.kind != Step::Kind::Straight) {
            break;
        }
        steer({stepToward(step.direction).dx, stepToward(step.direction).dy});
        const int before = walker.cellsEntered;
        // A step takes one cell's worth of ticks, unless it is blocked.
        for (int left = 2 * kSubcells / Walker::kSpeed;
             left > 0 && (walker.cellsEntered == before || !isCentred(walker)); --left) {
            walk(walker, map.terrain);
            ++replay.ticks;
        }
        if (walker.cellsEntered == before) {
            break;
        }
    }
    steer({});
    ++replay.ticks;
    return replay;
}

std::optional<event::PlaceTank> tankBesideWalker(const Map& map) {
    if (map.profile.player != Player::Walker) {
        return std::nullopt;
    }
    // North and south come last, as the walker is drawn taller than its feet.
    for (const bool mayCoverEntity : {false, true}) {
        for (const Compass direction : {Compass::West, Compass::East, Compass::South, Compass::North}) {
            const std::optional<Cell> cell = map.terrain.stepFrom(map.firstStart(), direction);
            if (cell && (mayCoverEntity || !occupies(map.entities, *cell))) {
                return event::PlaceTank{0, *cell};
            }
        }
    }
    return std::nullopt;
}

} // namespace mapkiln
