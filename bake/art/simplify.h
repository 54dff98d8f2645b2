#pragma once

#include "bake/art/mesh.h"

namespace mapkiln {

/// The model with at most so many triangles. It must lie in the box from -1 to 1. Each triangle that is left
/// keeps its colour, and its corners are among the model's own. The result is the same on every machine.
Model simplify(const Model& model, int mostTriangles);

} // namespace mapkiln
