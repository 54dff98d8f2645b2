#pragma once

#include "bake/derived/router/zones.h"

namespace mapkiln::routing {

/// The exit that each area takes toward one target. The exits form a tree, so a walker always arrives.
class ExitTree {
public:
    ExitTree(const AreaGraph& areas, const Zones& zones);

    /// For every area that is connected to the zone, and outside it.
    void aimAtZone(ZoneId zone);
    /// For the other areas of its zone. The routes stay in the zone.
    void aimAtArea(AreaId area);

    /// The areas that have been given an exit.
    const std::vector<AreaId>& routed() const { return routed_; }
    ExitIndex exitOf(AreaId area) const { return chosen_[area]; }
    /// The true distances to the cell that was aimed at.
    const Search& distances() const { return search_; }

private:
    using Cost = std::int64_t;

    void price(AreaId area);
    /// Over the areas of `zoneCount` zones from `firstZone` on.
    void grow(std::span<const AreaId> roots, ZoneId firstZone, int zoneCount);

    const AreaGraph& areas_;
    const Zones& zones_;
    Search search_;
    /// By area and exit: the steps that all of the area's cells lose by it, against the best exit.
    std::vector<std::vector<Cost>> losses_;
    std::vector<bool> isWaiting_;
    std::vector<ExitIndex> chosen_;
    std::vector<AreaId> routed_;
};

} // namespace mapkiln::routing
