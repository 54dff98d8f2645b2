#pragma once

#include "bake/review/counterparts.h"

namespace mapkiln {

/// A door whose way back does not lead to it. It may be meant, and so is no finding.
struct StrayDoor {
    /// In the later version.
    const EntityEntry* door = nullptr;
    std::string message;
};

/// The warps that had a way back and now have none, or one that ends further off; and the new warps that
/// arrive beside a warp which leads elsewhere.
std::vector<StrayDoor> strayDoorsOf(const Counterparts& counterparts);

} // namespace mapkiln
