#pragma once

#include "bake/proof/player.h"
#include "sim/position.h"

namespace mapkiln {

/// The walker's direction input. Each component is -1, 0 or 1.
struct Stride {
    int east = 0;
    int south = 0;

    bool operator==(const Stride&) const = default;
};

/// The player character of a `rooms` world. Only its feet, an east-west line, collide with walls.
struct Walker {
    static constexpr int kWidth = kSubcells * 3 / 4;
    static constexpr int kHeight = kSubcells;
    /// Subcells per tick, along one axis.
    static constexpr int kSpeed = 24;

    /// The middle of its feet.
    Position feet;
    Stride stride = {};
    /// Its last direction, kept when it stops.
    Stride facing = {0, 1};
    /// How often the middle of its feet has passed into another cell.
    int cellsEntered = 0;
    /// Takes a step each time that happens. Empty unless the map has a dungeon's entities.
    std::optional<DungeonPlayer> player = {};
    /// Set until it leaves the cell where it began or landed: the stride that it has kept since. Without
    /// this, a walker that lands on a warp would go straight back.
    std::optional<Stride> landedWith = Stride{};
};

Walker walkerAtStart(const Map& map);

/// The optional warp that the walker would take by stopping, or by walking against a wall. It takes none that
/// is offered anywhere.
std::optional<Step> warpUnderfoot(const Walker& walker, const Terrain& terrain);

/// Returns whether the left, middle and right points of the feet would all be on open cells, with no fence
/// between them.
bool canStandAt(const Terrain& terrain, Position feet);

/// Moves the walker by one tick. Each axis moves as far as it can, so that it slides along walls.
void walk(Walker& walker, const Terrain& terrain);

} // namespace mapkiln
