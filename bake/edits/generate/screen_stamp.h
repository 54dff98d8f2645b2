#pragma once

#include "bake/edits/generate/patterns.h"

namespace mapkiln {

/// A screen with a wall all round, an open ring inside that, and the pattern inside the ring. It has no
/// pocket, and stays within the byte bound whatever doors are opened in it.
Tiles stampScreen(Size size, const Pattern& pattern, Random& random);

} // namespace mapkiln
