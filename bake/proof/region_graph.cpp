#include "bake/proof/region_graph.h"

#include <algorithm>
#include <map>
#include <set>

namespace mapkiln {

RegionGraph::RegionGraph(Terrain terrain, const Entities& entities, Cell start, const SaveAndQuit& saving)
    : terrain_(std::move(terrain)),
      rules_(std::make_shared<DungeonRules>(terrain_.geometry(), entities, start, saving)), start_(start),
      nodeOfCell_(terrain_.tiles().size(), kNoNode) {
    starts_ = {start};
    for (const auto& [id, other] : numbered(entities, EntityType::Start)) {
        if (id.number() > 0 && terrain_[other.cell()] == Tile::Open) {
            starts_.push_back(other.cell());
        }
    }
    for (const Cell cell : nodeOfCell_.cells()) {
        if (terrain_[cell] == Tile::Open && nodeOfCell_[cell] == kNoNode) {
            addNode(cell);
        }
    }
    addEdges();
}

void RegionGraph::addNode(Cell first) {
    const NodeIndex node = count();
    nodes_.push_back({first});
    nodeOfCell_[first] = node;
    if (const std::optional<EntityIndex> warp = rules_->passageAt(first, EntityType::Warp)) {
        nodes_.push_back({.cell = first,
                          .setsOffWarp = true,
                          .isWayOut = !rules_->at(first).goal && (*rules_)[*warp].isWayOut()});
    }
    const DungeonRules::Contents& contents = rules_->at(first);
    if (contents.goal || (contents.passage && !barrierOf(node))) {
        return;
    }
    // Most steps meet a wall, or a cell that has its node already.
    const auto mayJoin = [&](Cell cell) {
        return !nodeOfCell_.cells().contains(cell) ||
               (nodeOfCell_[cell] == kNoNode && terrain_[cell] == Tile::Open);
    };
    const auto join = [&](Cell& at, Compass direction) {
        const std::optional<Cell> onto = terrain_.reversibleStepFrom(at, direction);
        if (!onto || nodeOfCell_[*onto] != kNoNode || &rules_->at(*onto) != &contents) {
            return false;
        }
        nodeOfCell_[at = *onto] = node;
        return true;
    };
    // A span fill, which follows the rows of the grids and so stays in the processor's cache.
    std::vector<Cell> cells;
    const auto joinRowOf = [&](Cell seed) {
        cells.push_back(seed);
        for (const Compass along : {Compass::West, Compass::East}) {
            for (Cell at = seed; mayJoin(at + stepToward(along)) && join(at, along);) {
                cells.push_back(at);
            }
        }
    };
    for (joinRowOf(first); !cells.empty();) {
        const Cell from = cells.back();
        cells.pop_back();
        for (const Compass across : {Compass::North, Compass::South}) {
            if (Cell at = from; mayJoin(at + stepToward(across)) && join(at, across)) {
                joinRowOf(at);
            }
        }
    }
}

void RegionGraph::addEdgesOfStep(Cell cell, Step step, Edges& edges) const {
    const std::optional<Move> move = rules_->move(terrain_, cell, step);
    if (move && steppingOn(move->onto) != standingOn(cell)) {
        edges.emplace_back(standingOn(cell), steppingOn(move->onto));
    }
    if (move && move->warps) {
        edges.emplace_back(steppingOn(move->onto), standingOn(move->end));
    }
}

std::vector<NodeIndex> RegionGraph::nodesOffering(const Entity& warp) const {
    std::vector<NodeIndex> nodes;
    const auto add = [&](Cell cell) {
        if (const NodeIndex node = nodeOfCell_[cell];
            node != kNoNode && (nodes.empty() || nodes.back() != node) && !isGoal(node)) {
            nodes.push_back(node);
        }
    };
    if (warp.isAnywhere()) {
        for (const Cell cell : boundsOf(warp.cells)) {
            add(cell);
        }
    } else {
        std::ranges::for_each(warp.cells, add);
    }
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

void RegionGraph::addEdgesOfOptionalWarps(Edges& edges) {
    // Many warps can be taken from anywhere in one map.
    std::map<std::pair<bool, std::vector<Cell>>, std::vector<NodeIndex>> offering;
    std::set<NodeIndex> withWayOut;
    for (EntityIndex index = 0; index < rules_->count(); ++index) {
        const Entity& warp = (*rules_)[index];
        if (!warp.isOptional()) {
            continue;
        }
        const auto [nodes, isNew] = offering.try_emplace({warp.isAnywhere(), warp.cells});
        if (isNew) {
            nodes->second = nodesOffering(warp);
        }
        for (const NodeIndex from : nodes->second) {
            if (warp.isWayOut()) {
                withWayOut.insert(from);
            } else if (warp.to() && terrain_[*warp.to()] == Tile::Open && standingOn(*warp.to()) != from) {
                edges.emplace_back(from, standingOn(*warp.to()));
            }
        }
    }
    for (const NodeIndex from : withWayOut) {
        edges.emplace_back(from, count());
        nodes_.push_back({.cell = nodes_[from].cell, .setsOffWarp = true, .isWayOut = true});
    }
}

void RegionGraph::addEdges() {
    Edges edges;
    for (const Cell cell : nodeOfCell_.cells()) {
        if (terrain_[cell] == Tile::Wall) {
            continue;
        }
        // Most steps stay in one node or meet a wall.
        const auto tryStep = [&](Step step) {
            if (!isWallOrSameNode(cell, cell + *step.offset()) && !rules_->at(cell).goal) {
                addEdgesOfStep(cell, step, edges);
            }
        };
        for (const Compass direction : kCompassOrder) {
            tryStep(direction);
            if (terrain_.geometry().hasDiagonals) {
                tryStep(Step::diagonal(direction));
            }
        }
    }
    addEdgesOfOptionalWarps(edges);
    std::sort(edges.begin(), edges.end());
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    for (const auto& [from, to] : edges) {
        nodes_[from].next.push_back(to);
        nodes_[to].previous.push_back(from);
    }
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
