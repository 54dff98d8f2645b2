#include "sim/walker.h"

namespace mapkiln {

bool canStandAt(const Terrain& terrain, Position feet) {
    for (const int across : {-Walker::kWidth / 2, 0, Walker::kWidth / 2 - 1}) {
        const std::optional<CanonicalPosition> point = canonical(terrain.geometry(), feet + Delta{across, 0});
        if (!point || terrain[point->worldCell(terrain.geometry())] == Tile::Wall) {
            return false;
        }
    }
    const Cell west = cellOf(feet + Delta{-Walker::kWidth / 2, 0});
    return west == cellOf(feet + Delta{Walker::kWidth / 2 - 1, 0}) ||
           !terrain.isFenced(terrain.geometry().wrap(west), Compass::East);
}

namespace {

bool mayStep(const Walker& walker, Compass direction, const Terrain& terrain) {
    return walker.player ? walker.player->allowedMove(terrain, direction).has_value()
                         : terrain.stepFrom(cellOf(walker.feet), direction).has_value();
}

void land(Walker& walker) {
    walker.feet = centreOf(walker.player->cell());
    walker.landedWith = walker.stride;
}

void takeWarpUnderfoot(Walker& walker, const Terrain& terrain) {
    if (const std::optional<Step> warp = warpUnderfoot(walker, terrain)) {
        walker.player->step(terrain, *warp);
        land(walker);
    }
}

/// Moves by one subcell if it may. Returns false if it was put somewhere else, by a warp or at the game's
/// end.
bool nudge(Walker& walker, Compass direction, const Terrain& terrain) {
    const Offset step = stepToward(direction);
    const Position next = walker.feet + Delta{step.dx, step.dy};
    // Its side stops at a shut lock as it does at a wall.
    const Position front = next + Delta{step.dx * (Walker::kWidth / 2 - 1), 0};
    if (!canStandAt(terrain, next) ||
        (cellOf(front) != cellOf(walker.feet) && !mayStep(walker, direction, terrain))) {
        return true;
    }
    const bool entersCell = cellOf(next) != cellOf(walker.feet);
    walker.feet = wrapped(terrain.geometry(), next);
    walker.cellsEntered += entersCell ? 1 : 0;
    if (entersCell && walker.player) {
        walker.landedWith.reset();
        const std::optional<Move> move = walker.player->step(terrain, direction);
        if ((move && move->warps) || walker.player->outcome() != DungeonPlayer::Outcome::Playing) {
            land(walker);
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Step> warpUnderfoot(const Walker& walker, const Terrain& terrain) {
    std::optional<Step> found;
    if (const std::optional<DungeonPlayer>& player = walker.player) {
        player->rules().forEachOptionalWarp(player->cell(), [&](Step step) {
            if (!found && !player->rules()[step.warp].isAnywhere() && player->allowedMove(terrain, step)) {
                found = step;
            }
        });
    }
    return found;
}

Walker walkerAtStart(const Map& map) {
    Walker walker{centreOf(map.firstStart())};
    if (affectsPlay(map.entities)) {
        walker.player.emplace(std::make_shared<DungeonRules>(map.geometry(), map.entities, map.firstStart()));
    }
    return walker;
}

void walk(Walker& walker, const Terrain& terrain) {
    // Chosen so that diagonal movement is no faster.
    constexpr int kDiagonalSpeed = 17;
    if (walker.player && walker.player->outcome() != DungeonPlayer::Outcome::Playing) {
        return;
    }
    if (walker.stride == Stride{}) {
        if (walker.landedWith) {
            walker.landedWith = Stride{};
        } else {
            takeWarpUnderfoot(walker, terrain);
        }
        return;
    }
    const Position before = walker.feet;
    walker.facing = walker.stride;
    const auto [east, south] = walker.stride;
    for (int step = 0; step < (east != 0 && south != 0 ? kDiagonalSpeed : Walker::kSpeed); ++step) {
        if ((east != 0 && !nudge(walker, east > 0 ? Compass::East : Compass::West, terrain)) ||
            (south != 0 && !nudge(walker, south > 0 ? Compass::South : Compass::North, terrain))) {
            return;
        }
    }
    if (walker.feet == before && walker.landedWith != walker.stride) {
        takeWarpUnderfoot(walker, terrain);
    }
}

} // namespace mapkiln
