#pragma once

#include "bake/base/cell_search.h"
#include "bake/proof/rules.h"

#include <memory>

namespace mapkiln {

using NodeIndex = int;

/// A dungeon as a directed graph. A node is a connected area whose cells all do the same to a player who
/// enters, and that can be crossed in any direction. Each cell of a ledge, warp or goal is a node of its own.
class RegionGraph {
public:
    struct Node {
        /// Any one of the node's cells.
        Cell cell;
        /// A warp's cell has two nodes. This one is entered by stepping on it, and leads only to the warp's
        /// end. The other is entered by landing on it.
        bool setsOffWarp = false;
        /// In ascending order.
        std::vector<NodeIndex> next = {};
        std::vector<NodeIndex> previous = {};
    };

    /// `start` must be open.
    RegionGraph(Terrain terrain, const Entities& entities, Cell start, const SaveAndQuit& saving = {});

    const Terrain& terrain() const { return terrain_; }
    const DungeonRules& rules() const { return *rules_; }
    const std::shared_ptr<const DungeonRules>& sharedRules() const { return rules_; }
    Cell startCell() const { return start_; }

    int count() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](NodeIndex node) const { return nodes_[node]; }
    NodeIndex start() const { return standingOn(start_); }
    /// For an open cell.
    NodeIndex standingOn(Cell cell) const { return nodeOfCell_[cell]; }
    NodeIndex steppingOn(Cell cell) const {
        return nodeOfCell_[cell] + (rules_->passageAt(cell, EntityType::Warp) ? 1 : 0);
    }
    /// False for a cell outside the world.
    bool isWallOrSameNode(Cell open, Cell other) const {
        return nodeOfCell_.cells().contains(other) &&
               (nodeOfCell_[other] == nodeOfCell_[open] || nodeOfCell_[other] == kNoNode);
    }

    const DungeonRules::Contents& contentsOf(NodeIndex node) const { return rules_->at(nodes_[node].cell); }
    std::optional<EntityIndex> lockOf(NodeIndex node) const {
        return rules_->passageAt(nodes_[node].cell, EntityType::Lock);
    }
    std::optional<EntityIndex> barrierOf(NodeIndex node) const {
        return rules_->barrierAt(nodes_[node].cell);
    }
    bool isGoal(NodeIndex node) const { return contentsOf(node).goal.has_value(); }
    /// Whether a play that enters it leaves the map.
    bool isWayOut(NodeIndex node) const;

    /// The nodes in depth-first order from the start, ignoring locks and gates. Unreachable nodes are left
    /// out.
    std::vector<NodeIndex> depthFirstOrder() const;

private:
    static constexpr NodeIndex kNoNode = -1;

    void addNode(Cell first, CellSearch& search);
    void addEdges();

    Terrain terrain_;
    std::shared_ptr<const DungeonRules> rules_;
    Cell start_;
    std::vector<Node> nodes_;
    Grid<NodeIndex> nodeOfCell_;
};

} // namespace mapkiln
