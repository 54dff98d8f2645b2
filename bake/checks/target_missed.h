#pragma once

#include "bake/checks/finding.h"
#include "bake/figures/judgement.h"

namespace mapkiln {

/// The warning for a target that is not met.
Finding missedTarget(const Judgement& judgement, const Map& map);

} // namespace mapkiln
