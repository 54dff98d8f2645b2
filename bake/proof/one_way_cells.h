#pragma once

#include "bake/proof/rules.h"

namespace mapkiln {

/// Whether stepping on the cell sets off a warp, be it to another cell or out of the map.
inline bool carriesOff(const DungeonRules& rules, Cell cell) {
    return rules.passageAt(cell, EntityType::Warp) && !rules.at(cell).goal;
}

/// Whether the cell has a warp or a ledge, so that a step onto it cannot simply be taken back.
inline bool isOneWay(const DungeonRules& rules, Cell cell) {
    return carriesOff(rules, cell) || rules.passageAt(cell, EntityType::Ledge);
}

} // namespace mapkiln
