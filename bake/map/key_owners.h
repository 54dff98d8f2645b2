#pragma once

#include "bake/map/settings.h"

namespace mapkiln {

/// Identifies an object by its meaning, not its index, so that it keeps its keys when others are added or
/// removed. It has no slash, and is empty for the top level.
using KeyOwner = std::string;

KeyOwner ownerOf(Screen screen);
KeyOwner ownerOf(const AcceptedWarning& warning);

bool isWarning(const KeyOwner& owner);

/// The name that `Settings::foreignKeys` stores a key under: "/OWNER/KEY", or the key alone at the top level.
std::string pathOfKey(const KeyOwner& owner, std::string_view key);
std::pair<KeyOwner, std::string> ownerAndKeyOf(const std::string& path);

} // namespace mapkiln
