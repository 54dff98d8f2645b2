#pragma once

#include "bake/edits/generate/patterns.h"

namespace mapkiln {

/// A screen with an outer wall, an open ring inside that, and the pattern inside the ring. It has no
/// unreachable pocket, and its distances stay within `kL1Bound` whichever doors are opened.
Tiles stampScreen(Size size, const Pattern& pattern, Random& random);

} // namespace mapkiln
