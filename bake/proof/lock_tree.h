#pragma once

#include "bake/proof/proof.h"

namespace mapkiln {

/// An entity other than a warp, ledge or note, placed under the last lock on the way to it that has the
/// fewest. A gate counts as a lock here.
struct LockTreeRow {
    EntityIndex entity = 0;
    /// How many locks are above it.
    int depth = 0;
    /// The row of the lock that it is under. Empty for one that hangs from the start, or has no way.
    std::optional<std::size_t> parent = {};
    /// Whether there is a way to it with every lock open.
    bool hasWay = true;
    bool isReached = true;
};

/// The rows in depth-first order. Entities that no play reaches come last.
std::vector<LockTreeRow> lockTreeOf(const Proof& proof);

} // namespace mapkiln
