#include "bake/router/detours.h"

#include "bake/base/parallel_for.h"
#include "bake/router/exit_tree.h"
#include "bake/router/walker_search.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <iterator>

namespace mapkiln::routing {

namespace {

/// Draws goals so that every connected pair of cells is equally likely. Pockets are left out, as their routes
/// are the shortest.
std::vector<Node> drawGoals(const AreaGraph& areas, const Zones& zones, Random& random) {
    const Partition& partition = areas.partition();
    const auto partOf = [&](AreaId area) { return zones[zones.zoneOf(area)].firstConnected; };
    std::vector<std::int64_t> partSizes(zones.count());
    for (AreaId area = 0; area < partition.count(); ++area) {
        partSizes[partOf(area)] += partition.isPockets(area) ? 0 : areas.sizeOf(area);
    }
    std::int64_t pairs = 0;
    std::vector<std::int64_t> pairsUpTo(partition.count());
    for (AreaId area = 0; area < partition.count(); ++area) {
        pairs += areas.sizeOf(area) * partSizes[partOf(area)];
        pairsUpTo[area] = pairs;
    }
    if (pairs == 0) {
        return {};
    }
    // A goal costs a few searches of the world. A large world needs fewer, as its detours vary less.
    constexpr std::int64_t kCellsToSearch = 5'000'000;
    constexpr int kFractions = 1024;
    const std::int64_t count =
        std::clamp<std::int64_t>(kCellsToSearch / std::ranges::max(partSizes), 40, 256);
    std::vector<Node> goals;
    for (std::int64_t goal = 0; goal < count; ++goal) {
        const std::int64_t pair =
            pairs * (goal * kFractions + random.below(kFractions)) / (count * kFractions);
        const auto area = static_cast<AreaId>(std::ranges::upper_bound(pairsUpTo, pair) - pairsUpTo.begin());
        goals.push_back(partition.nodesOf(area)[random.below(areas.sizeOf(area))]);
    }
    return goals;
}

class TrialWalker {
public:
    TrialWalker(const AreaGraph& areas, const Zones& zones, int lookahead)
        : areas_(areas), partition_(areas.partition()), zones_(zones), lookahead_(lookahead),
          toZone_(areas, zones), toArea_(areas, zones), toGoal_(partition_.graph()),
          toHub_(partition_.graph()), toCentre_(partition_.graph()), search_(partition_),
          directions_(partition_.graph().count()) {}

    void aimAt(Node goal) {
        goal_ = goal;
        goalArea_ = partition_.areaOf(goal);
        toZone_.aimAtZone(zones_.zoneOf(goalArea_));
        toArea_.aimAtArea(goalArea_);
        toGoal_.run(goal);
        toHub_.run(areas_.centreOf(zones_[zones_.zoneOf(goalArea_)].hub));
        toCentre_.run(areas_.centreOf(goalArea_));
        isSearched_.assign(partition_.count(), false);
    }

    const std::vector<Node>& starts() const { return toGoal_.reached(); }

    void walk(Node from, Detours& detours) {
        detours.shortest += toGoal_.steps(from);
        while (from != goal_) {
            if (const AreaId area = partition_.areaOf(from); !isSearched_[area]) {
                search(area);
            }
            const Move move = partition_.graph().move(from, directions_[from]);
            if (const Steps waste = wasteOf(move, toGoal_); waste > 0) {
                detours.wasted += waste;
                causeOf(move, detours) += waste;
            }
            from = move.to;
        }
    }

private:
    bool isInGoalZone(AreaId area) const { return zones_.zoneOf(area) == zones_.zoneOf(goalArea_); }

    void search(AreaId own) {
        std::vector<const Exit*> exits;
        for (AreaId area = own; area != goalArea_ && std::ssize(exits) <= lookahead_;
             area = exits.back()->to) {
            exits.push_back(&areas_.exitsOf(area)[(isInGoalZone(area) ? toArea_ : toZone_).exitOf(area)]);
        }
        search_.run(own, exits, std::ssize(exits) <= lookahead_ ? std::optional(goal_) : std::nullopt);
        for (const Node node : partition_.nodesOf(own)) {
            if (node != goal_) {
                directions_[node] = search_.directionFrom(node);
            }
        }
        isSearched_[own] = true;
    }

    static Steps wasteOf(const Move& move, const Search& distances) {
        return 1 + distances.steps(move.to) - distances.steps(move.from);
    }

    std::int64_t& causeOf(const Move& move, Detours& detours) const {
        const AreaId area = partition_.areaOf(move.from);
        if (area == goalArea_ || wasteOf(move, isInGoalZone(area) ? toCentre_ : toHub_) > 0) {
            return detours.byArea[area];
        }
        return wasteOf(move, toCentre_) > 0 ? detours.byZones : detours.byArea[goalArea_];
    }

    const AreaGraph& areas_;
    const Partition& partition_;
    const Zones& zones_;
    int lookahead_;
    Node goal_ = kNoNode;
    AreaId goalArea_ = 0;
    ExitTree toZone_;
    ExitTree toArea_;
    Search toGoal_;
    Search toHub_;
    Search toCentre_;
    WalkerSearch search_;
    /// By node. It holds for the areas that have been searched since the goal was set.
    std::vector<Compass> directions_;
    std::vector<bool> isSearched_;
};

struct GoalTotals {
    std::int64_t shortest;
    std::int64_t wasted;
};

/// Weighs each goal by the length of its routes, as the total does. Whole numbers keep it the same
/// everywhere.
int deviationOf(std::span<const GoalTotals> goals, const Detours& all) {
    if (all.shortest == 0) {
        return 0;
    }
    std::int64_t squares = 0;
    for (const GoalTotals& goal : goals) {
        const std::int64_t off =
            (1000 * goal.wasted - all.perMille() * goal.shortest) * std::ssize(goals) / all.shortest;
        squares += off * off;
    }
    const std::int64_t variance = squares / std::ssize(goals);
    return static_cast<int>(std::sqrt(variance));
}

} // namespace

Detours measureDetours(const AreaGraph& areas, const Zones& zones, int lookahead, Random& random,
                       const Progress& progress) {
    const std::vector<Node> goals = drawGoals(areas, zones, random);
    // Each goal has a random generator of its own, so that the order in which threads take them does not
    // matter.
    std::vector<Random> generators;
    std::generate_n(std::back_inserter(generators), goals.size(),
                    [&] { return Random(random.below(1 << 30)); });
    Detours detours{.byArea = std::vector<std::int64_t>(areas.partition().count())};
    // Each thread has several arrays as large as the world.
    const int threads = std::min(coreCount(), 4);
    std::vector<Detours> byThread(threads, detours);
    std::vector<GoalTotals> byGoal(goals.size());
    std::atomic<std::size_t> next = 0;
    parallelFor(byThread.size(), threads, [&](std::size_t thread) {
        TrialWalker walker(areas, zones, lookahead);
        Detours& own = byThread[thread];
        for (std::size_t goal = next++; goal < goals.size(); goal = next++) {
            const GoalTotals before{own.shortest, own.wasted};
            progress.throwIfCancelled();
            walker.aimAt(goals[goal]);
            const int starts = static_cast<int>(walker.starts().size());
            for (int walk = 0; walk < std::clamp(starts / 512, 48, 512); ++walk) {
                walker.walk(walker.starts()[generators[goal].below(starts)], own);
            }
            byGoal[goal] = {own.shortest - before.shortest, own.wasted - before.wasted};
        }
    });
    for (const Detours& own : byThread) {
        detours.shortest += own.shortest;
        detours.wasted += own.wasted;
        detours.byZones += own.byZones;
        std::ranges::transform(detours.byArea, own.byArea, detours.byArea.begin(), std::plus());
    }
    detours.deviationPerMille = deviationOf(byGoal, detours);
    return detours;
}

} // namespace mapkiln::routing
