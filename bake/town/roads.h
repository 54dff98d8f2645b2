#pragma once

#include "bake/paths/regions.h"

#include <span>

namespace mapkiln {

/// What the game puts on a cell.
enum class Ground : std::uint8_t { Grass, Road, Building, Landmark };

struct Roads {
    Grid<Ground> ground;
    /// As they were before they were joined.
    Regions networks;
};

/// Lays roads as the game does. An open cell with a wall among its eight neighbours is road, unless it holds
/// a nest. Each smaller road network in turn is joined to the largest by the shortest path across grass, or
/// becomes grass if there is none. Paths cannot cross a nest or a network not yet joined, so a nest in a
/// doorway can remove the roads beyond it.
///
/// Passing a similar world's networks as `earlierNetworks` saves relabelling the unchanged roads.
Roads layRoads(const Terrain& terrain, std::span<const Cell> nests, const Regions* earlierNetworks = nullptr);

} // namespace mapkiln
