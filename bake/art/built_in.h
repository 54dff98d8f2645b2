#pragma once

#include "bake/art/mesh_library.h"

namespace mapkiln {

// The built-in shapes, used where there is no other art.

BodyTable builtInBodies();
/// Cached, since painting the imposters takes several milliseconds.
const TownTable& builtInTown();
MeshLibrary builtInLibrary();

} // namespace mapkiln
