#include "bake/proof/dead_ends.h"

#include "bake/base/union_find.h"

#include <algorithm>
#include <map>
#include <set>

namespace mapkiln {

namespace {

std::vector<bool> nodesWithNoWayBack(const Proof& proof) {
    const RegionGraph& graph = *proof.graph;
    std::vector<bool> isTrapped = proof.isNodeReached;
    std::vector<NodeIndex> stack;
    std::ranges::transform(graph.startCells(), std::back_inserter(stack),
                           [&](Cell start) { return graph.standingOn(start); });
    for (NodeIndex node = 0; node < graph.count(); ++node) {
        if (graph.isWayOut(node)) {
            stack.push_back(node);
        }
    }
    while (!stack.empty()) {
        const NodeIndex node = stack.back();
        stack.pop_back();
        if (isTrapped[node]) {
            isTrapped[node] = false;
            std::ranges::copy(graph[node].previous, std::back_inserter(stack));
        }
    }
    return isTrapped;
}

class DeadEndFinder {
public:
    DeadEndFinder(const Proof& proof, std::vector<bool> isTrapped)
        : graph_(*proof.graph), isTrapped_(std::move(isTrapped)), isBrink_(graph_.count()),
          places_(graph_.count()) {
        for (NodeIndex node = 0; node < graph_.count(); ++node) {
            for (const NodeIndex next : graph_[node].next) {
                if (isTrapped_[node] && isTrapped_[next]) {
                    places_.join(node, next);
                }
                isBrink_[node] =
                    isBrink_[node] || (proof.isNodeReached[node] && !isTrapped_[node] && isTrapped_[next]);
            }
        }
    }

    std::vector<DeadEnd> find() && {
        for (const Cell cell : graph_.terrain().tiles().cells()) {
            if (graph_.terrain()[cell] == Tile::Wall) {
                continue;
            }
            if (const NodeIndex node = graph_.standingOn(cell); isTrapped_[node]) {
                ++byRoot_[places_.rootOf(node)].cellCount;
            } else if (isBrink_[node]) {
                graph_.rules().forEachStep(cell, [&](Step step) { tryStep(cell, step); });
            }
        }
        findDeadWarps();
        std::vector<DeadEnd> all;
        all.reserve(byRoot_.size());
        for (auto& [root, place] : byRoot_) {
            all.push_back(std::move(place));
        }
        return all;
    }

private:
    void findDeadWarps() {
        const Terrain& terrain = graph_.terrain();
        for (EntityIndex index = 0; index < graph_.rules().count(); ++index) {
            const Entity& warp = graph_.rules()[index];
            if (warp.isAnywhere() || !(warp.isBroken() || (warp.to() && terrain.isWall(*warp.to())))) {
                continue;
            }
            for (const Cell cell : warp.cells) {
                markDeadWarp(index, cell);
                for (const Compass side : kCompassOrder) {
                    markDeadWarp(index, terrain.crossingInto(cell, side).value_or(cell));
                }
            }
        }
    }

    void markDeadWarp(EntityIndex warp, Cell near) {
        if (graph_.terrain()[near] == Tile::Open && isTrapped_[graph_.standingOn(near)]) {
            byRoot_[places_.rootOf(graph_.standingOn(near))].deadWarp = warp;
        }
    }

    void tryStep(Cell from, Step step) {
        const DungeonRules& rules = graph_.rules();
        const std::optional<Move> move = rules.move(graph_.terrain(), from, step);
        if (!move || !isTrapped_[graph_.enteredBy(*move)]) {
            return;
        }
        const std::optional<EntityIndex> entity = move->lands ? step.warp : rules.at(move->onto).passage;
        if (!move->lands || !rules[step.warp].isAnywhere() || listed_.insert(step.warp).second) {
            byRoot_[places_.rootOf(graph_.enteredBy(*move))].entrances.push_back({from, move->end, entity});
        }
    }

    const RegionGraph& graph_;
    std::vector<bool> isTrapped_;
    /// Whether a node has a way back, and also a step to one that has none.
    std::vector<bool> isBrink_;
    UnionFind places_;
    std::map<NodeIndex, DeadEnd> byRoot_;
    std::set<EntityIndex> listed_;
};

} // namespace

std::vector<DeadEnd> deadEndsOf(const Proof& proof) {
    std::vector<bool> isTrapped = nodesWithNoWayBack(proof);
    if (proof.graph->rules().maySaveAndQuit() ||
        std::find(isTrapped.begin(), isTrapped.end(), true) == isTrapped.end()) {
        return {};
    }
    return DeadEndFinder(proof, std::move(isTrapped)).find();
}

} // namespace mapkiln
