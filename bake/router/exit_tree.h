#pragma once

#include "bake/router/zones.h"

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

private:
    /// The roots are fixed, and so are the areas that the tree may not take in.
    enum class State : std::uint8_t { Fixed, Waiting, Routed };

    /// Gives each cell of the `roots` its distance, within the zone, from the centre of `target`.
    void startRoots(AreaId target, std::span<const AreaId> roots);
    /// Over the areas of `zoneCount` zones from `firstZone` on.
    void routeToRoots(std::span<const AreaId> roots, ZoneId firstZone, int zoneCount);
    /// Gives the area this exit if that lowers its cells' total steps. Says whether it did.
    bool relax(AreaId area, ExitIndex exit);
    /// Whether an area that has its exit might do better by this one, without making a loop.
    bool mayImprove(AreaId area, const Exit& exit) const;

    const AreaGraph& areas_;
    const Zones& zones_;
    Search search_;
    /// By node: the shortest way to the cell that was aimed at, of those that keep to the chosen exits.
    std::vector<Steps> steps_;
    // By area.
    std::vector<std::int64_t> totalSteps_;
    std::vector<State> states_;
    std::vector<ExitIndex> chosen_;

    std::vector<AreaId> routed_;
    std::vector<Search::Source> sources_;
};

} // namespace mapkiln::routing
