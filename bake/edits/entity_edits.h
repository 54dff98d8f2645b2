#pragma once

#include "bake/map/patch.h"

namespace mapkiln {

/// Returns the patch from the map's entities to `after`, or an empty one if entities would clash there. It
/// leaves a numbered type alone if two of it would share a cell that may not, or would only trade places.
Patch entityPatch(const Map& map, Entities after);

/// Takes cells from the named entities, and removes an entity that has none left. Warps' ends stay.
Entities withoutCells(Entities entities, const std::function<bool(Cell)>& isRemoved);

/// Adds each entity under its own id, or under a new one if that is taken. One that would clash is left out.
Entities withAdded(Entities entities, const Entities& added);

/// Puts start 0 on the cell, as the user's choice and no longer a guess.
Patch startingAt(const Map& map, Cell cell);

} // namespace mapkiln
