#pragma once

#include "bake/checks/check.h"

namespace mapkiln {

/// `the warp "Door #3" at 4,5 in inn.tmx`, as the map's author would look for it.
std::string placedTitleOf(const EntityId& id, const Entity& entity, const Map& map);

/// Whether every cell of a warp is a wall.
bool isUnusableWarp(const Entity& entity, const Terrain& terrain);

/// Reports the warp if it ends in a wall.
void reportBlockedEnd(const EntityId& id, const Entity& warp, const CheckContext& context, Report& report);

} // namespace mapkiln
