#pragma once

#include "bake/base/progress.h"
#include "bake/base/random.h"
#include "bake/router/zones.h"

namespace mapkiln::routing {

/// The steps that a sample of routes waste, and what would save them.
struct Detours {
    std::int64_t shortest = 0;
    std::int64_t wasted = 0;
    /// By area: the steps wasted because all of the area's cells share their routes in and out.
    std::vector<std::int64_t> byArea;
    /// Wasted because a zone's areas all share theirs.
    std::int64_t byZones = 0;
    /// How far the goals differ: the standard deviation of their own excess, in thousandths.
    int deviationPerMille = 0;

    /// Rounded up.
    int perMille() const {
        return shortest == 0 ? 0 : static_cast<int>((1000 * wasted + shortest - 1) / shortest);
    }
};

/// Walks between random pairs of connected cells as the baked router would.
Detours measureDetours(const AreaGraph& areas, const Zones& zones, int lookahead, Random& random,
                       const Progress& progress);

} // namespace mapkiln::routing
