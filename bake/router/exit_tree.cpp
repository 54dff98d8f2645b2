#include "bake/router/exit_tree.h"

#include <queue>

#include <algorithm>
#include <limits>
#include <utility>

namespace mapkiln::routing {

ExitTree::ExitTree(const AreaGraph& areas, const Zones& zones)
    : areas_(areas), zones_(zones), search_(areas.partition().graph()),
      steps_(areas.partition().graph().count()), totalSteps_(areas.partition().count()),
      states_(totalSteps_.size()), chosen_(totalSteps_.size()) {}

void ExitTree::aimAtZone(ZoneId zone) {
    startRoots(zones_[zone].hub, zones_[zone].areas);
    routeToRoots(zones_[zone].areas, zones_[zone].firstConnected, zones_[zone].connectedCount);
}

void ExitTree::aimAtArea(AreaId area) {
    startRoots(area, {&area, 1});
    routeToRoots({&area, 1}, zones_.zoneOf(area), 1);
}

void ExitTree::startRoots(AreaId target, std::span<const AreaId> roots) {
    const Node centre = areas_.centreOf(target);
    search_.run({&centre, 1}, [&](const Move& move) {
        return zones_.zoneOf(areas_.partition().areaOf(move.to)) == zones_.zoneOf(target);
    });
    for (const AreaId root : roots) {
        for (const Node node : areas_.partition().nodesOf(root)) {
            steps_[node] = search_.steps(node);
        }
    }
}

bool ExitTree::relax(AreaId area, ExitIndex exit) {
    sources_.clear();
    for (const Move& move : areas_.exitsOf(area)[exit].doorway) {
        sources_.emplace_back(steps_[move.to] + 1, move.from);
    }
    std::ranges::sort(sources_);
    search_.runStaggered(sources_, [&](const Move& move) { return areas_.partition().staysInArea(move); });
    std::int64_t total = 0;
    for (const Node node : search_.reached()) {
        total += search_.steps(node);
    }
    if (total >= totalSteps_[area]) {
        return false;
    }
    totalSteps_[area] = total;
    chosen_[area] = exit;
    for (const Node node : search_.reached()) {
        steps_[node] = search_.steps(node);
    }
    return true;
}

bool ExitTree::mayImprove(AreaId area, const Exit& exit) const {
    if (std::ranges::none_of(exit.doorway,
                             [&](const Move& move) { return steps_[move.to] + 1 < steps_[move.from]; })) {
        return false;
    }
    AreaId onward = exit.to;
    while (onward != area && states_[onward] == State::Routed) {
        onward = areas_.exitsOf(onward)[chosen_[onward]].to;
    }
    return onward != area;
}

// Dijkstra's algorithm, with the mean steps of an area's cells as its distance. The best way on may lie
// through the near end of a long area that is routed later, so an area can still change its exit.
void ExitTree::routeToRoots(std::span<const AreaId> roots, ZoneId firstZone, int zoneCount) {
    for (ZoneId zone = firstZone; zone < firstZone + zoneCount; ++zone) {
        for (const AreaId area : zones_[zone].areas) {
            totalSteps_[area] = std::numeric_limits<std::int64_t>::max();
            states_[area] = State::Waiting;
        }
    }
    using Entry = std::pair<std::int64_t, AreaId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto relaxExitsInto = [&](AreaId area) {
        for (const Exit& exit : areas_.exitsOf(area)) {
            const bool isOpen = states_[exit.to] == State::Waiting ||
                                (states_[exit.to] == State::Routed &&
                                 mayImprove(exit.to, areas_.exitsOf(exit.to)[exit.back]));
            if (isOpen && relax(exit.to, exit.back)) {
                queue.emplace(totalSteps_[exit.to] / areas_.sizeOf(exit.to), exit.to);
            }
        }
    };
    for (const AreaId root : roots) {
        states_[root] = State::Fixed;
    }
    std::ranges::for_each(roots, relaxExitsInto);
    for (routed_.clear(); !queue.empty();) {
        const auto [mean, area] = queue.top();
        queue.pop();
        if (mean != totalSteps_[area] / areas_.sizeOf(area)) {
            continue;
        }
        if (std::exchange(states_[area], State::Routed) == State::Waiting) {
            routed_.push_back(area);
        }
        relaxExitsInto(area);
    }
    for (const AreaId area : routed_) {
        states_[area] = State::Fixed;
    }
}

} // namespace mapkiln::routing
