#pragma once

#include "bake/edits/fixes/fix_all.h"

namespace mapkiln {

// The editor knows which openings took the map over the edge-point cap, and narrows those before it closes
// any other door. `newOpenings` is as in `ProblemList`.

std::vector<PlannedFix> fixesToOffer(const Baker& baked, const Finding& finding,
                                     const std::optional<Finding>& newOpenings, const Progress& progress);

/// Leaves the fixed map in `baked`.
FixAllResult fixAllErrors(Baker& baked, const std::optional<Finding>& newOpenings, const Progress& progress);

} // namespace mapkiln
