#pragma once

#include "bake/art/mesh_library.h"

namespace mapkiln {

// These functions take a model that fills the box from -1 to 1, and is drawn one cell wide and `2 *
// halfHeight` high. Heights are in subcells.

/// A road or grass. Its block and imposter are one square in its mean colour, at the level of the ground.
TownMesh groundTile(const Model& model, int halfHeight, int groundLevel);

/// A building or landmark. Its block is a box with whichever of a flat or gabled roof fits it best, in its
/// mean wall and roof colours. Its imposter is that block, not yet painted.
TownMesh standingMesh(const Model& model, int halfHeight);

/// Whether the floor of the cell can be seen beside or through the model. The game draws no ground there.
bool exposesFloor(const Model& model);

inline constexpr int kBaseTriangles = 10;

/// Adds a slab that fills the cell, a little above the ground.
void addBase(Model& model, int halfHeight, int groundLevel, Colour colour);

} // namespace mapkiln
