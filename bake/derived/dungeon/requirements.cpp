#include "bake/derived/dungeon/requirements.h"

#include "bake/derived/dungeon/player.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

bool asksNoMore(const Requirement& less, const Requirement& more) {
    return std::ranges::all_of(less, [&](const auto& entry) {
        return more.contains(entry.first) && more.at(entry.first) >= entry.second;
    });
}

} // namespace

/// A multi-objective Dijkstra search, in the order of the total number of items.
std::vector<Alternatives> requirementsOf(const Proof& proof) {
    const RegionGraph& graph = *proof.graph;
    const DungeonRules& rules = graph.rules();
    std::vector<Alternatives> found(graph.count());
    std::set<std::tuple<int, Requirement, NodeIndex>> waiting{{0, {}, graph.start()}};
    while (!waiting.empty()) {
        const auto first = waiting.extract(waiting.begin());
        const int total = std::get<0>(first.value());
        const Requirement& needed = std::get<1>(first.value());
        const NodeIndex node = std::get<2>(first.value());
        Alternatives& known = found[node];
        if (std::ranges::any_of(known.ways,
                                [&](const Requirement& way) { return asksNoMore(way, needed); })) {
            continue;
        }
        if (known.ways.size() == Alternatives::kMaxKept) {
            known.hasMore = true;
            continue;
        }
        known.ways.push_back(needed);
        for (const NodeIndex next : graph[node].next) {
            if (!proof.isNodeReached[next]) {
                continue;
            }
            const std::optional<EntityIndex> lock = graph.lockOf(next);
            const bool asksMore = lock && lock != graph.lockOf(node) &&
                                  (rules[*lock].spends || !needed.contains(rules.itemOf(*lock)));
            Requirement further = needed;
            if (asksMore) {
                ++further[rules.itemOf(*lock)];
            }
            waiting.emplace(total + (asksMore ? 1 : 0), std::move(further), next);
        }
    }
    return found;
}

std::string toString(const Alternatives& alternatives, const DungeonRules& rules) {
    std::vector<std::string> ways;
    for (const Requirement& way : alternatives.ways) {
        std::vector<std::string> items;
        for (const auto& [item, count] : way) {
            items.push_back(quantityOf(rules.itemNames()[item], count));
        }
        ways.push_back(items.empty() ? "nothing" : fmt::to_string(fmt::join(items, " and ")));
    }
    return fmt::format("{}{}", fmt::join(ways, ", or "), alternatives.hasMore ? ", or others" : "");
}

} // namespace mapkiln
