#pragma once

#include "bake/art/mesh.h"

namespace mapkiln {

/// Makes models light and nearly grey, so that the tint which multiplies their colours shows, and keeps their
/// darker parts darker. They are judged and changed as one. Returns false, changing nothing, if they are
/// light enough already.
bool lightenForTint(std::span<Model* const> models);

} // namespace mapkiln
