#include "bake/proof/requirements.h"

#include "bake/proof/player.h"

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

/// What both ask for.
Requirement commonPart(const Requirement& a, const Requirement& b) {
    Requirement common;
    for (const auto& [item, count] : a) {
        if (b.contains(item)) {
            common[item] = std::min(count, b.at(item));
        }
    }
    return common;
}

/// For each name, what the locks ask for on every way to an item of that name.
std::map<ItemIndex, Requirement> prerequisitesOf(const RegionGraph& graph,
                                                 const std::vector<Alternatives>& byNode) {
    std::map<ItemIndex, Requirement> byItem;
    for (NodeIndex node = 0; node < graph.count(); ++node) {
        for (const EntityIndex item : graph.contentsOf(node).items) {
            for (const Requirement& way : byNode[node].ways) {
                Requirement& known = byItem.try_emplace(graph.rules().itemOf(item), way).first->second;
                known = byNode[node].hasMore ? Requirement{} : commonPart(known, way);
            }
        }
    }
    return byItem;
}

Requirement withPrerequisites(Requirement way, const std::map<ItemIndex, Requirement>& prerequisites) {
    for (Requirement before; before != way;) {
        before = way;
        for (const auto& [item, count] : before) {
            for (const auto& [earlier, needed] :
                 prerequisites.contains(item) ? prerequisites.at(item) : Requirement{}) {
                way[earlier] = std::max(way[earlier], needed);
            }
        }
    }
    return way;
}

/// A multi-objective Dijkstra search, in the order of the total number of items.
std::vector<Alternatives> locksOnTheWay(const Proof& proof) {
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
                                  (rules[*lock].spends() || !needed.contains(rules.itemOf(*lock)));
            Requirement further = needed;
            if (asksMore) {
                ++further[rules.itemOf(*lock)];
            }
            waiting.emplace(total + (asksMore ? 1 : 0), std::move(further), next);
        }
    }
    return found;
}

} // namespace

std::vector<Alternatives> requirementsOf(const Proof& proof) {
    std::vector<Alternatives> found = locksOnTheWay(proof);
    const std::map<ItemIndex, Requirement> prerequisites = prerequisitesOf(*proof.graph, found);
    for (Alternatives& alternatives : found) {
        std::vector<Requirement> ways;
        for (const Requirement& direct : alternatives.ways) {
            const Requirement way = withPrerequisites(direct, prerequisites);
            if (std::ranges::none_of(ways,
                                     [&](const Requirement& other) { return asksNoMore(other, way); })) {
                std::erase_if(ways, [&](const Requirement& other) { return asksNoMore(way, other); });
                ways.push_back(way);
            }
        }
        alternatives.ways = std::move(ways);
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
