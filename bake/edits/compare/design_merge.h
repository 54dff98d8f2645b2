#pragma once

#include "bake/map/design.h"

namespace mapkiln {

/// One line for each change.
std::vector<std::string> describeDesignChanges(const Design& old, const Design& now);

/// For each value of their districts layer, the value that it has in the merged map.
using DistrictRenumbering = std::array<DistrictId, kMaxDistricts + 1>;

/// A three-way merge into `ours`. The districts that they added get ids that ours has not taken.
DistrictRenumbering mergeDesign(const Design& base, Design& ours, const Design& theirs,
                                std::vector<std::string>& conflicts);

} // namespace mapkiln
