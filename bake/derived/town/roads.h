#pragma once

#include "bake/map/terrain.h"

#include <span>

namespace mapkiln {

/// What the game puts on a cell.
enum class Ground : std::uint8_t { Grass, Road, Building, Landmark };

/// Lays roads as the game does. An open cell with a wall among its eight neighbours is road, unless it holds
/// a nest. Each smaller road network in turn is joined to the largest by the shortest path across grass, or
/// becomes grass if there is none. Paths cannot cross a nest or a network not yet joined, so a nest in a
/// doorway can remove the roads beyond it.
Grid<Ground> layRoads(const Terrain& terrain, std::span<const Cell> nests);

} // namespace mapkiln
