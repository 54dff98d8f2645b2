#pragma once

#include "bake/map/entities.h"

#include <set>

namespace mapkiln {

/// The flags that switches change.
std::set<std::string> flagsIn(const Entities& entities);
/// The names that an item gives, or that a switch can turn on.
std::set<std::string> namesProvidedBy(const Entities& entities);

/// The item that an item gives, or the flag that a switch changes. Empty for other types.
std::string nameChangedBy(const Entity& entity);
/// The item that a lock needs, or the names in a gate's condition. Empty for other types.
std::vector<std::string> namesAskedBy(const Entity& entity);

} // namespace mapkiln
