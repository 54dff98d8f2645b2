#pragma once

#include "bake/map/terrain.h"

namespace mapkiln {

enum class Ground : std::uint8_t { Grass, Road, Building };

/// An open cell with a wall among its eight neighbours is road. Each lesser network is then joined to the
/// largest by the shortest strip across grass, or turned to grass if there is none.
Grid<Ground> layRoads(const Terrain& terrain);

} // namespace mapkiln
