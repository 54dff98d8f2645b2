#include "bake/proof/requirements.h"

#include "bake/proof/player.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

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

/// What entering the node can provide.
std::vector<Need> providedAt(NodeIndex node, const RegionGraph& graph) {
    const DungeonRules::Contents& contents = graph.contentsOf(node);
    std::vector<Need> provided;
    std::ranges::transform(contents.items, std::back_inserter(provided),
                           [&](EntityIndex item) { return Need{graph.rules().nameOf(item)}; });
    if (contents.button && graph.rules()[*contents.button].action() != SwitchAction::Clear) {
        provided.push_back({graph.rules().nameOf(*contents.button)});
    }
    return provided;
}

/// For each name, what every way to an item or a switch that provides the name asks for.
std::map<Need, Requirement> prerequisitesOf(const RegionGraph& graph,
                                            const std::vector<Alternatives>& byNode) {
    std::map<Need, Requirement> byNeed;
    for (NodeIndex node = 0; node < graph.count(); ++node) {
        for (const Need& need : providedAt(node, graph)) {
            for (const Requirement& way : byNode[node].ways) {
                Requirement& known = byNeed.try_emplace(need, way).first->second;
                known = byNode[node].hasMore ? Requirement{} : commonPart(known, way);
            }
        }
    }
    return byNeed;
}

Requirement withPrerequisites(Requirement way, const std::map<Need, Requirement>& prerequisites) {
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

Requirement alsoAsking(Requirement term, const ConditionTest& test) {
    if (test.atLeast > 0) {
        int& count = term[{test.name, test.isNegated ? test.atLeast : 0}];
        count = std::max(count, test.isNegated ? 1 : test.atLeast);
    }
    return term;
}

/// The condition in disjunctive normal form, from the paths through its tests. A condition with many terms
/// counts as asking for nothing, which understates it.
std::vector<Requirement> termsOf(std::span<const ConditionTest> tests) {
    constexpr std::size_t kMaxTerms = 16;
    std::vector<std::set<Requirement>> arriving(tests.size() + 1);
    arriving.front().emplace();
    for (std::size_t index = 0; index < tests.size(); ++index) {
        if (arriving[index].size() > kMaxTerms) {
            return {Requirement{}};
        }
        const ConditionTest& test = tests[index];
        const auto goOn = [&](int next, const Requirement& term) {
            if (next != ConditionTest::kFails) {
                arriving[next == ConditionTest::kHolds ? tests.size() : next].insert(term);
            }
        };
        for (const Requirement& term : arriving[index]) {
            goOn(test.isNegated ? test.ifPassed : test.ifFailed, term);
            goOn(test.isNegated ? test.ifFailed : test.ifPassed, alsoAsking(term, test));
        }
    }
    return {arriving.back().begin(), arriving.back().end()};
}

struct PartialWay {
    int total = 0;
    Requirement needed;
    NodeIndex node = 0;
    Requirement spent;

    bool operator<(const PartialWay& other) const {
        return std::tie(total, needed, node, spent) <
               std::tie(other.total, other.needed, other.node, other.spent);
    }

    /// Notes that so many must be in hand now, besides those that were spent.
    void ask(const Need& need, int count) {
        count += spent.contains(need) ? spent.at(need) : 0;
        total += std::max(count - needed[need], 0);
        needed[need] = std::max(needed[need], count);
    }
};

/// The ways in which `way` can go on into the next node.
std::vector<PartialWay> waysInto(NodeIndex next, PartialWay way, const RegionGraph& graph) {
    const DungeonRules& rules = graph.rules();
    const std::optional<EntityIndex> barrier = graph.barrierOf(next);
    if (graph.barrierOf(std::exchange(way.node, next)) == barrier || !barrier) {
        return {way};
    }
    if (rules[*barrier].type == EntityType::Lock) {
        way.ask({rules.nameOf(*barrier)}, 1);
        if (rules[*barrier].spends()) {
            ++way.spent[{rules.nameOf(*barrier)}];
        }
        return {way};
    }
    std::vector<PartialWay> ways;
    for (const Requirement& term : termsOf(rules.conditionOf(*barrier))) {
        ways.push_back(way);
        for (const auto& [need, count] : term) {
            ways.back().ask(need, count);
        }
    }
    return ways;
}

/// A multi-objective Dijkstra search, in the order of the total that is asked for.
std::vector<Alternatives> locksOnTheWay(const Proof& proof) {
    const RegionGraph& graph = *proof.graph;
    std::vector<Alternatives> found(graph.count());
    std::set<PartialWay> waiting;
    for (const Cell start : graph.startCells()) {
        waiting.insert({0, {}, graph.standingOn(start), {}});
    }
    while (!waiting.empty()) {
        const PartialWay way = std::move(waiting.extract(waiting.begin()).value());
        Alternatives& known = found[way.node];
        if (std::ranges::any_of(known.ways,
                                [&](const Requirement& other) { return asksNoMore(other, way.needed); })) {
            continue;
        }
        if (known.ways.size() == Alternatives::kMaxKept) {
            known.hasMore = true;
            continue;
        }
        known.ways.push_back(way.needed);
        for (const NodeIndex next : graph[way.node].next) {
            if (proof.isNodeReached[next]) {
                std::ranges::move(waysInto(next, way, graph), std::inserter(waiting, waiting.end()));
            }
        }
    }
    return found;
}

std::string textOf(const Need& need, int count, const DungeonRules& rules) {
    const std::string& name = rules.names()[need.name];
    if (rules.isFlag(need.name)) {
        return name + (need.fewerThan > 0 ? " off" : " on");
    }
    return need.fewerThan == 0 ? quantityOf(name, count)
                               : (need.fewerThan == 1 ? "no " : "under ") + quantityOf(name, need.fewerThan);
}

} // namespace

std::vector<Alternatives> requirementsOf(const Proof& proof) {
    std::vector<Alternatives> found = locksOnTheWay(proof);
    const std::map<Need, Requirement> prerequisites = prerequisitesOf(*proof.graph, found);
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
        for (const auto& [need, count] : way) {
            items.push_back(textOf(need, count, rules));
        }
        ways.push_back(items.empty() ? "nothing" : fmt::to_string(fmt::join(items, " and ")));
    }
    return fmt::format("{}{}", fmt::join(ways, ", or "), alternatives.hasMore ? ", or others" : "");
}

} // namespace mapkiln
