#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// What other tools' files give by themselves, before any edit.
struct Given {
    Map map;
    /// For an entity whose id is unique only within a level: that level, as an index into the packing.
    std::map<EntityId, std::size_t> levelOfEntity;

    bool operator==(const Given&) const = default;
};

} // namespace mapkiln
