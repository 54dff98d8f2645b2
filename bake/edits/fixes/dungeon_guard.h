#pragma once

#include "bake/map/patch.h"

namespace mapkiln {

// What keeps a fix from undoing a dungeon's design.

/// Adds the open cells that entities stand on or warps end on, and every cell beside a lock, ledge or warp.
OptionalLayer protectionAroundEntities(const Map& map, OptionalLayer protection);

/// Whether a change of walls leaves every lock, ledge and warp as necessary as it was. Call an area what can
/// be walked without using one. No area may be split, and two may be joined only if nothing links them yet
/// and one is linked to no lock or ledge.
bool keepsPassagesInForce(const Map& map, const Patch& patch);

} // namespace mapkiln
