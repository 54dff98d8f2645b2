#pragma once

#include "bake/map/design.h"

#include <set>

namespace mapkiln {

/// One line for each style that was added, changed or removed.
std::vector<std::string> describeStyleChanges(const Styles& old, const Styles& now);

/// For each value of their styles layer, the value that it has in the merged map.
using StyleRenumbering = std::array<StyleId, kMaxStyles + 1>;

/// A three-way merge into `ours`. The styles that they added get ids that ours has not taken.
StyleRenumbering mergeStyles(const Styles& base, Styles& ours, const Styles& theirs,
                             std::vector<std::string>& conflicts);

/// The design with its districts' styles renumbered.
Design withStylesRenumbered(Design design, const StyleRenumbering& renumbering);

/// One side may have deleted a style that the other painted with. Puts back those that the merged cells or
/// districts use.
void keepUsedStyles(const Styles& base, std::set<StyleId> onCells, const Districts& districts, Styles& merged,
                    std::vector<std::string>& conflicts);

} // namespace mapkiln
