#pragma once

#include "bake/proof/step.h"
#include "sim/replay.h"

namespace mapkiln {

/// A replay in which the walker takes these steps from the start, a cell each. It ends early at a step that
/// the rules do not allow.
Replay replayOfWalk(const Map& map, std::span<const Step> steps);

/// Moves a walker's tank off the start, which the two would share. Returns nothing if it has nowhere to go.
std::optional<event::PlaceTank> tankBesideWalker(const Map& map);

} // namespace mapkiln
