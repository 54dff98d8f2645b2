#pragma once

#include "bake/router/cell_graph.h"

namespace mapkiln::routing {

using AreaId = std::int32_t;

/// Whether all of a screen's sealed pockets make one area. That saves bytes, but the router cannot then tell
/// which pocket a one-way step leads into.
enum class Pockets { Merged, Separate };

/// Divides the open cells into areas. An area lies in one screen, and is connected inside it. The exception
/// is that all of a screen's sealed pockets may make one area, since no route leaves them.
class Partition {
public:
    /// The fewest areas that there can be.
    Partition(const CellGraph& graph, Pockets sealed);

    /// Cuts each of these in two. Every area gets a new id.
    void split(std::span<const AreaId> areas);
    bool canSplit(AreaId area) const { return !areas_[area].isPockets && nodesOf(area).size() > 1; }

    const CellGraph& graph() const { return *graph_; }
    /// Areas are numbered screen by screen.
    AreaId count() const { return static_cast<AreaId>(areas_.size()); }
    const std::vector<Node>& nodesOf(AreaId area) const { return areas_[area].nodes; }
    AreaId areaOf(Node node) const { return areaOf_[node]; }
    /// The node's index in `nodesOf` its area.
    int placeOf(Node node) const { return placeOf_[node]; }
    bool isPockets(AreaId area) const { return areas_[area].isPockets; }
    bool staysInArea(const Move& move) const {
        return areaOf(move.from) == areaOf(move.to) && !graph_->leavesScreen(move);
    }

private:
    struct Area {
        std::vector<Node> nodes;
        bool isPockets = false;
    };

    void renumber();

    const CellGraph* graph_;
    std::vector<Area> areas_;
    std::vector<AreaId> areaOf_;
    std::vector<int> placeOf_;
};

} // namespace mapkiln::routing
