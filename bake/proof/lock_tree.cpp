#include "bake/proof/lock_tree.h"

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

struct LockedWay {
    /// A lock that no play opens counts for more than all the others.
    std::int64_t cost = 0;
    /// The last lock passed, other than the node's own.
    std::optional<EntityIndex> behind = {};
};

/// Dijkstra's algorithm.
std::vector<std::optional<LockedWay>> leastLockedWays(const Proof& proof) {
    const RegionGraph& graph = *proof.graph;
    std::vector<std::optional<LockedWay>> ways(graph.count());
    std::set<std::pair<std::int64_t, NodeIndex>> waiting;
    for (const Cell start : graph.startCells()) {
        ways[graph.standingOn(start)].emplace();
        waiting.emplace(0, graph.standingOn(start));
    }
    while (!waiting.empty()) {
        const auto [cost, node] = waiting.extract(waiting.begin()).value();
        const LockedWay way = *ways[node];
        for (const NodeIndex next : graph[node].next) {
            const bool isSameLock = graph.barrierOf(next) == graph.barrierOf(node);
            const int toll = !graph.barrierOf(next) || isSameLock ? 0
                             : proof.isNodeReached[next]          ? 1
                                                                  : graph.count();
            if (!ways[next] || cost + toll < ways[next]->cost) {
                ways[next] = {cost + toll,
                              graph.barrierOf(node) && !isSameLock ? graph.barrierOf(node) : way.behind};
                waiting.emplace(cost + toll, next);
            }
        }
    }
    return ways;
}

std::optional<LockedWay> wayTo(const Entity& entity, const RegionGraph& graph,
                               const std::vector<std::optional<LockedWay>>& ways) {
    std::optional<LockedWay> best;
    for (const Cell cell : entity.cells) {
        if (graph.terrain()[cell] == Tile::Wall) {
            continue;
        }
        for (const NodeIndex node : {graph.standingOn(cell), graph.steppingOn(cell)}) {
            if (ways[node] && (!best || ways[node]->cost < best->cost)) {
                best = ways[node];
                // What lies in a lock's own cells is behind it.
                best->behind =
                    graph.barrierOf(node) && !isBarrier(entity.type) ? graph.barrierOf(node) : best->behind;
            }
        }
    }
    return best;
}

} // namespace

std::vector<LockTreeRow> lockTreeOf(const Proof& proof) {
    const DungeonRules& rules = proof.graph->rules();
    const std::vector<std::optional<LockedWay>> ways = leastLockedWays(proof);
    std::map<std::optional<EntityIndex>, std::vector<EntityIndex>> behind;
    std::vector<LockTreeRow> cutOff;
    for (const EntityType type : {EntityType::Item, EntityType::Switch, EntityType::Marker, EntityType::Goal,
                                  EntityType::Lock, EntityType::Gate}) {
        for (EntityIndex entity = 0; entity < rules.count(); ++entity) {
            if (rules[entity].type != type) {
                continue;
            }
            if (const std::optional<LockedWay> way = wayTo(rules[entity], *proof.graph, ways)) {
                behind[way->behind].push_back(entity);
            } else {
                cutOff.push_back({.entity = entity, .hasWay = false, .isReached = false});
            }
        }
    }
    std::vector<LockTreeRow> rows;
    std::vector<LockTreeRow> stack;
    const auto pushBehind = [&](std::optional<EntityIndex> lock, int depth,
                                std::optional<std::size_t> parent) {
        std::for_each(behind[lock].rbegin(), behind[lock].rend(), [&](EntityIndex entity) {
            stack.push_back(
                {entity, depth, parent, true,
                 std::ranges::any_of(rules[entity].cells, [&](Cell cell) { return proof.reaches(cell); })});
        });
    };
    for (pushBehind(std::nullopt, 0, std::nullopt); !stack.empty();) {
        const LockTreeRow row = rows.emplace_back(stack.back());
        stack.pop_back();
        pushBehind(row.entity, row.depth + 1, rows.size() - 1);
    }
    rows.insert(rows.end(), cutOff.begin(), cutOff.end());
    return rows;
}

} // namespace mapkiln
