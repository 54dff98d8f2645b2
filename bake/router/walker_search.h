#pragma once

#include "bake/router/area_graph.h"

namespace mapkiln::routing {

/// The search that the baked C makes for a walker: breadth-first, back from a target, through the walker's
/// area and any after it that are looked ahead through.
class WalkerSearch {
public:
    explicit WalkerSearch(const Partition& partition) : partition_(partition), search_(partition.graph()) {}

    /// `exits` lead on from `own`, one after another. The target is `goal`, which lies in the area that they
    /// end in, or else any cell of that area.
    void run(AreaId own, std::span<const Exit* const> exits, std::optional<Node> goal);

    /// From a cell of the walker's area, other than the goal. The area must be connected. The step stays in
    /// the screen unless leaving it is shorter.
    Compass directionFrom(Node node) const;

private:
    /// How many of `borders_` lie before the cell's area. Nothing if the search leaves that area out.
    std::optional<std::size_t> bordersBefore(Node node) const;

    const Partition& partition_;
    Search search_;
    /// The sides of screens that the exits cross.
    std::vector<Compass> borders_;
    std::vector<std::pair<AreaId, std::size_t>> bordersBefore_;
};

} // namespace mapkiln::routing
