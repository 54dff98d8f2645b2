#pragma once

#include "bake/map/entity_types.h"

#include <vector>

namespace mapkiln {

/// Something that the entity tool can be set to place.
struct EntityChoice {
    /// A stable id, used to name its action and its icon.
    std::string_view name;
    std::string_view shortcut;
    std::string_view help;
    EntityType type;
    /// Whether a warp comes with another that leads back.
    bool isStairs = false;
};

/// Each named type, and stairs, in the order of their shortcuts.
std::vector<EntityChoice> entityChoices();

} // namespace mapkiln
