#pragma once

#include "bake/edits/generate/generator.h"

namespace mapkiln {

/// Makes a new world symmetrical: its walls, starts and nests, and the doors that this then opens. The world
/// must have been generated with `DoorLayout::Sealed`, or be an open field.
Map symmetricWorld(Map sealed, Symmetry symmetry, Seed seed, DoorLayout doors);

} // namespace mapkiln
