#pragma once

#include "bake/checks/finding.h"
#include "bake/review/counterparts.h"

namespace mapkiln {

struct FindingChanges {
    /// The later version's findings that the earlier did not have, or had over less ground. In order.
    std::vector<Finding> added;
    /// The earlier version's findings of which nothing is left.
    std::vector<Finding> gone;
    /// How many of the later version's findings are old, and not accepted.
    int remaining = 0;
};

/// A fault is old if the same thing was wrong in the same way, wherever it lay and whatever its level was
/// called. In doubt, it is new.
FindingChanges changesOfFindings(std::span<const Finding> before, std::span<const Finding> after,
                                 const Counterparts& counterparts);

} // namespace mapkiln
