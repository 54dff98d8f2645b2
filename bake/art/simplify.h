#pragma once

#include "bake/art/mesh.h"

namespace mapkiln {

/// Simplifies a model to at most `maxTriangles`, using quadric error metrics. The model must lie in the box
/// from -1 to 1. Remaining triangles keep their colours and use only original corners. The result is the same
/// on every machine.
Model simplify(const Model& model, int maxTriangles);

} // namespace mapkiln
