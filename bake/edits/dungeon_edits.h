#pragma once

#include "bake/map/patch.h"

namespace mapkiln {

/// Returns the patch from the map's dungeon to `after`, or an empty one if entities would clash there.
Patch dungeonPatch(const Map& map, const Dungeon& after);

/// Takes cells from entities, and removes an entity that has none left. Warps' ends stay.
Dungeon withoutCells(Dungeon dungeon, const std::function<bool(Cell)>& isRemoved);

/// Adds each entity under its own id, or under a new one if that is taken. One that would clash is left out.
Dungeon withAdded(Dungeon dungeon, const Dungeon& added);

} // namespace mapkiln
