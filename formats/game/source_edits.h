#pragma once

#include "formats/game/text_change.h"

namespace mapkiln {

// The edits to the game's C. Each returns no replacements for a file that already has the edit, and throws a
// `FileError` if its place cannot be found.

/// For `sim.c`: `sim_init` ends by applying the map's starts, nests and tunables.
TextChange withPlacementsApplied(const SourceFile& source);
/// For `mites.c`: the swarm is scattered from the map's start 0.
TextChange withSwarmAtFirstStart(const SourceFile& source);
/// For `staticmap.c`: the paint has the last word on each cell's mesh, and on each tree.
TextChange withPaintDrawn(const SourceFile& source);

} // namespace mapkiln
