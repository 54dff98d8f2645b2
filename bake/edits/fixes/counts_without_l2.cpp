#include "bake/edits/fixes/counts_without_l2.h"

#include "bake/paths/flood.h"

#include <queue>

#include <algorithm>

namespace mapkiln {

namespace {

/// No route is longer than its region is large, nor than twice the way from any one cell to the furthest.
bool routesFitL2(const Terrain& terrain, const Regions& regions) {
    for (int index = 0; index < regions.count(); ++index) {
        if (const Regions::Id region{index}; regions.sizeOf(region) > kL2Bound) {
            const Flood flood(terrain, regions.firstCellOf(region));
            if (2 * flood.distance(flood.reached().back()) > kL2Bound) {
                return false;
            }
        }
    }
    return true;
}

/// Dijkstra's algorithm over the edge graph, going only as far as a route could and still be a short cut.
class ShortCutSearch {
public:
    explicit ShortCutSearch(const PathTables& tables)
        : tables_(tables), points_(tables.edgePoints()), graph_(*tables.graph()),
          steps_(graph_.size(), kUnreachable) {}

    /// Whether some point of the same screen is nearer by leaving the screen than by staying inside.
    bool findsOneFrom(const EdgePoint& source) {
        // No route beats one that is straight. Distances are symmetric, so each pair is tried one way.
        std::vector<EdgeLink> bent;
        for (const EdgeLink link : graph_[source.number].subspan(1)) {
            if (link.to > source.number && link.steps > leastSteps(source.number, link.to)) {
                bent.push_back(link);
            }
        }
        if (bent.empty()) {
            return false;
        }
        for (const EdgePointNumber point : reached_) {
            steps_[point] = kUnreachable;
        }
        reached_.clear();
        reach(source.number, 0);
        while (!queue_.empty()) {
            const auto [steps, point] = queue_.top();
            queue_.pop();
            if (steps == steps_[point] && mayBeatAny(bent, point)) {
                for (const EdgeLink link : graph_[point]) {
                    reach(link.to, steps_[point] + link.steps);
                }
            }
        }
        return std::ranges::any_of(bent, [&](EdgeLink link) { return steps_[link.to] < link.steps; });
    }

private:
    using Visit = std::pair<Steps, EdgePointNumber>;

    Steps leastSteps(EdgePointNumber from, EdgePointNumber to) const {
        return tables_.geometry().manhattan(points_[from].cell, points_[to].cell);
    }

    bool mayBeatAny(std::span<const EdgeLink> links, EdgePointNumber via) const {
        return std::ranges::any_of(
            links, [&](EdgeLink link) { return steps_[via] + leastSteps(via, link.to) < link.steps; });
    }

    void reach(EdgePointNumber point, Steps steps) {
        if (steps < steps_[point]) {
            steps_[point] = steps;
            reached_.push_back(point);
            queue_.emplace(steps, point);
        }
    }

    const PathTables& tables_;
    const EdgePoints& points_;
    const EdgeGraph& graph_;
    std::vector<Steps> steps_;
    std::vector<EdgePointNumber> reached_;
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> queue_;
};

/// A screen has one such finding at most.
int countDetours(const PathTables& tables, const Progress& progress) {
    ShortCutSearch search(tables);
    return static_cast<int>(std::ranges::count_if(tables.geometry().screens(), [&](Screen screen) {
        progress.throwIfCancelled();
        return std::ranges::any_of(tables.edgePoints().of(screen),
                                   [&](const EdgePoint& point) { return search.findsOneFrom(point); });
    }));
}

} // namespace

void findEveryError(Baker& baked, const Progress& progress) {
    if (!baked.tables().awaitedGraph()) {
        return;
    }
    // A dungeon's regions also end at its locks, which L2 ignores.
    const Terrain& terrain = baked.map().terrain;
    if (!(affectsPlay(baked.map().entities) ? routesFitL2(terrain, Regions(terrain))
                                            : routesFitL2(terrain, baked.reach().regions()))) {
        baked.finishL2(progress);
    }
}

FindingCounts countEveryFinding(Baker& baked, const Progress& progress) {
    // To tell whether a detour is the one that was accepted takes its cells.
    if (std::ranges::any_of(baked.map().settings.accepted, [](const AcceptedWarning& warning) {
            return warning.code == toString(FindingCode::Detour);
        })) {
        baked.finishL2(progress);
    }
    FindingCounts counts = countFindings(baked.findings());
    if (baked.tables().awaitedGraph() && baked.map().geometry().hasScreens()) {
        counts.warnings += countDetours(baked.tables(), progress);
    }
    return counts;
}

} // namespace mapkiln
