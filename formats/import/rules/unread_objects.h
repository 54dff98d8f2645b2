#pragma once

#include "formats/import/levels/import.h"

#include <set>

namespace mapkiln {

/// One entry for each type of object that is not accounted for: by a rule, as a wall, as a start, as one of
/// Mapkiln's own, or as one of `warpEnds`, the types of the objects that warps lead to. And one for each
/// field that no rule uses, of the objects that rules make into locks, items and the like.
std::vector<Unread> unreadObjectsIn(const BareGrid& grid, std::span<const ImportRule> rules,
                                    const std::set<std::string>& warpEnds, const Map& map);

} // namespace mapkiln
