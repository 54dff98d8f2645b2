#include "bake/proof/region_graph.h"

#include <algorithm>

namespace mapkiln {

RegionGraph::RegionGraph(Terrain terrain, const Entities& entities, Cell start, const SaveAndQuit& saving)
    : terrain_(std::move(terrain)),
      rules_(std::make_shared<DungeonRules>(terrain_.geometry(), entities, start, saving)), start_(start),
      nodeOfCell_(terrain_.tiles().size(), kNoNode) {
    CellSearch search;
    for (const Cell cell : nodeOfCell_.cells()) {
        if (terrain_[cell] == Tile::Open && nodeOfCell_[cell] == kNoNode) {
            addNode(cell, search);
        }
    }
    addEdges();
}

void RegionGraph::addNode(Cell first, CellSearch& search) {
    const NodeIndex node = count();
    nodes_.push_back({first});
    nodeOfCell_[first] = node;
    if (rules_->passageAt(first, EntityType::Warp)) {
        nodes_.push_back({first, true});
    }
    const DungeonRules::Contents& contents = rules_->at(first);
    if (contents.goal || (contents.passage && !barrierOf(node))) {
        return;
    }
    const auto step = [this](Cell from, Compass direction) {
        return terrain_.reversibleStepFrom(from, direction);
    };
    search.run(first, step, [&](Cell /*from*/, Cell onto) {
        if (nodeOfCell_[onto] != kNoNode || &rules_->at(onto) != &contents) {
            return false;
        }
        nodeOfCell_[onto] = node;
        return true;
    });
}

void RegionGraph::addEdges() {
    std::vector<std::pair<NodeIndex, NodeIndex>> edges;
    for (const Cell cell : nodeOfCell_.cells()) {
        if (terrain_[cell] == Tile::Wall || rules_->at(cell).goal) {
            continue;
        }
        for (const Compass direction : kCompassOrder) {
            const std::optional<Move> move = rules_->move(terrain_, cell, direction);
            if (move && steppingOn(move->onto) != standingOn(cell)) {
                edges.emplace_back(standingOn(cell), steppingOn(move->onto));
            }
            if (move && move->warps) {
                edges.emplace_back(steppingOn(move->onto), standingOn(move->end));
            }
        }
    }
    std::sort(edges.begin(), edges.end());
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    for (const auto& [from, to] : edges) {
        nodes_[from].next.push_back(to);
        nodes_[to].previous.push_back(from);
    }
}

bool RegionGraph::isWayOut(NodeIndex node) const {
    return nodes_[node].setsOffWarp && !isGoal(node) && !(*rules_)[*contentsOf(node).passage].to();
}

std::vector<NodeIndex> RegionGraph::depthFirstOrder() const {
    std::vector<NodeIndex> order;
    std::vector<bool> isSeen(nodes_.size());
    isSeen[start()] = true;
    for (std::vector<NodeIndex> stack{start()}; !stack.empty();) {
        const NodeIndex node = order.emplace_back(stack.back());
        stack.pop_back();
        // Dead ends go on the stack last, so that a room's items come straight after the room.
        for (const bool takesDeadEnds : {false, true}) {
            for (const NodeIndex next : nodes_[node].next) {
                if (!isSeen[next] && (takesDeadEnds || nodes_[next].next.size() > 1)) {
                    isSeen[next] = true;
                    stack.push_back(next);
                }
            }
        }
    }
    return order;
}

} // namespace mapkiln
