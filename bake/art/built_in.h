#pragma once

#include "bake/art/mesh_library.h"

namespace mapkiln {

// Our own shapes, which stand in where there is no other art.

BodyTable builtInBodies();
/// It is made once, since painting the imposters takes some milliseconds.
const TownTable& builtInTown();
MeshLibrary builtInLibrary();

} // namespace mapkiln
