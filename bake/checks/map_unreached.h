#pragma once

#include "bake/map/map.h"

#include <set>

namespace mapkiln {

/// Says why levels are never reached, and which of them are cut off together.
class UnreachedLevels {
public:
    using Levels = std::set<const PackedLevel*>;

    UnreachedLevels(const Map& map, Levels unreached);

    /// The first of the unreached levels that warps join to this one, directly or not and in either
    /// direction.
    const PackedLevel* groupOf(const PackedLevel* level) const;

    /// The end of a sentence about these levels: the warp that should lead in, or that there is none.
    std::string whyUnreached(const Levels& levels) const;

private:
    const Map& map_;
    Levels unreached_;
    /// For each unreached level, the warps that lead there from others.
    std::multimap<const PackedLevel*, const Entities::value_type*> warpsInto_;
    std::vector<int> groups_;
};

} // namespace mapkiln
