#pragma once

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
        /// Whether a play that enters it leaves the map. An optional way out has such a node beside each that
        /// offers it.
        bool isWayOut = false;
    };

    /// `start` must be open, and takes the place of the entities' first.
    RegionGraph(Terrain terrain, const Entities& entities, Cell start, const SaveAndQuit& saving = {});

    const Terrain& terrain() const { return terrain_; }
    const DungeonRules& rules() const { return *rules_; }
    const std::shared_ptr<const DungeonRules>& sharedRules() const { return rules_; }
    /// The starts that are open, with the first first. Each is a separate way to begin.
    const std::vector<Cell>& startCells() const { return starts_; }
    /// The start that searches go from. It is the first, except while the others are proved.
    Cell startCell() const { return start_; }
    void setStart(Cell start) { start_ = start; }

    int count() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](NodeIndex node) const { return nodes_[node]; }
    NodeIndex start() const { return standingOn(start_); }
    /// For an open cell.
    NodeIndex standingOn(Cell cell) const { return nodeOfCell_[cell]; }
    NodeIndex steppingOn(Cell cell) const {
        return nodeOfCell_[cell] + (rules_->passageAt(cell, EntityType::Warp) ? 1 : 0);
    }
    /// The node that a move first enters.
    NodeIndex enteredBy(const Move& move) const {
        return move.lands ? standingOn(move.onto) : steppingOn(move.onto);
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
    bool isWayOut(NodeIndex node) const { return nodes_[node].isWayOut; }

    /// The nodes in depth-first order from the start, ignoring locks and gates. Unreachable nodes are left
    /// out.
    std::vector<NodeIndex> depthFirstOrder() const;

private:
    static constexpr NodeIndex kNoNode = -1;

    void addNode(Cell first);
    using Edges = std::vector<std::pair<NodeIndex, NodeIndex>>;

    void addEdges();
    void addEdgesOfStep(Cell cell, Step step, Edges& edges) const;
    void addEdgesOfOptionalWarps(Edges& edges);
    std::vector<NodeIndex> nodesOffering(const Entity& warp) const;

    Terrain terrain_;
    std::shared_ptr<const DungeonRules> rules_;
    Cell start_;
    std::vector<Cell> starts_;
    std::vector<Node> nodes_;
    Grid<NodeIndex> nodeOfCell_;
};

} // namespace mapkiln
