#pragma once

#include "bake/base/colours.h"
#include "bake/map/dungeon.h"

namespace mapkiln {

/// The colours that entities are drawn in. An item and the locks that need it share one.
class EntityColours {
public:
    explicit EntityColours(const Dungeon& dungeon);

    /// The entity need not be in the dungeon.
    Colour of(const DungeonEntity& entity) const;

private:
    /// The names that locks need, sorted.
    std::vector<std::string> needed_;
};

} // namespace mapkiln
