#pragma once

#include "bake/map/terrain.h"

#include <span>

namespace mapkiln {

/// What the game puts on a cell.
enum class Ground : std::uint8_t { Grass, Road, Building, Landmark };

/// The game's rule. An open cell with a wall among its eight neighbours is road, unless it holds a nest. Each
/// lesser network in turn is joined to the largest by the shortest path across grass, or else becomes grass.
/// No path crosses a nest or a network that is not joined yet, so a nest in a doorway can cost a town its
/// roads.
Grid<Ground> layRoads(const Terrain& terrain, std::span<const Cell> nests);

} // namespace mapkiln
