#pragma once

#include "bake/world/world_edits.h"

namespace mapkiln {

// Three-way merges of linked maps by what they say, which need no sources. Each keeps our side of a conflict,
// and adds a line to `conflicts`.

WorldEdits mergeEdits(WorldEdits base, WorldEdits ours, WorldEdits theirs,
                      std::vector<std::string>& conflicts);

/// Merges the lists of sources and the options.
Link mergeLinks(const Link& base, const Link& ours, const Link& theirs, std::vector<std::string>& conflicts);

} // namespace mapkiln
