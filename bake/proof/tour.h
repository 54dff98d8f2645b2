#pragma once

#include "bake/proof/region_graph.h"

#include <set>

namespace mapkiln {

/// An Euler tour of the graph's depth-first tree: the walk of a player who goes into each branch and comes
/// back.
class Tour {
public:
    explicit Tour(const RegionGraph& graph);

private:
    friend class TourWorklist;

    std::vector<NodeIndex> stops_;
    /// For each node, its indices in `stops_`, in ascending order.
    std::vector<std::vector<int>> stopsOf_;
};

/// Hands out the nodes that are waiting in the order in which a tour, gone round again and again, comes to
/// them.
class TourWorklist {
public:
    enum class Direction : std::uint8_t { Forward, Backward };

    TourWorklist(const Tour& tour, Direction direction);

    /// Ignores a node that is already waiting, or that the tour does not visit.
    void add(NodeIndex node);
    std::optional<NodeIndex> next();

private:
    const Tour& tour_;
    Direction direction_;
    int stop_ = 0;
    /// The next stop of each node that is waiting.
    std::set<int> waiting_;
};

} // namespace mapkiln
