#include "bake/derived/router/exit_tree.h"

#include <queue>

#include <algorithm>
#include <tuple>

namespace mapkiln::routing {

ExitTree::ExitTree(const AreaGraph& areas, const Zones& zones)
    : areas_(areas), zones_(zones), search_(areas.partition().graph()), losses_(areas.partition().count()),
      isWaiting_(losses_.size()), chosen_(losses_.size()) {}

void ExitTree::aimAtZone(ZoneId zone) {
    search_.run(areas_.centreOf(zones_[zone].hub));
    grow(zones_[zone].areas, zones_[zone].firstConnected, zones_[zone].connectedCount);
}

void ExitTree::aimAtArea(AreaId area) {
    const ZoneId zone = zones_.zoneOf(area);
    const Node centre = areas_.centreOf(area);
    search_.run({&centre, 1},
                [&](const Move& move) { return zones_.zoneOf(areas_.partition().areaOf(move.to)) == zone; });
    grow({&area, 1}, zone, 1);
}

void ExitTree::price(AreaId area) {
    std::vector<Cost>& costs = losses_[area];
    costs.clear();
    for (const Exit& exit : areas_.exitsOf(area)) {
        Cost cost = exit.totalSteps;
        for (const Exit::Landing& landing : exit.landings) {
            cost += Cost{landing.walkers} * search_.steps(landing.node);
        }
        costs.push_back(cost);
    }
    const Cost best = costs.empty() ? 0 : std::ranges::min(costs);
    for (Cost& cost : costs) {
        cost -= best;
    }
}

// Two areas' best exits may lead into each other. So the tree is grown from its roots as in Prim's algorithm,
// always by the exit that loses least.
void ExitTree::grow(std::span<const AreaId> roots, ZoneId firstZone, int zoneCount) {
    for (ZoneId zone = firstZone; zone < firstZone + zoneCount; ++zone) {
        for (const AreaId area : zones_[zone].areas) {
            price(area);
            isWaiting_[area] = true;
        }
    }
    using Offer = std::tuple<Cost, AreaId, ExitIndex>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    const auto offerWaysInto = [&](AreaId area) {
        for (const Exit& exit : areas_.exitsOf(area)) {
            if (isWaiting_[exit.to]) {
                offers.emplace(losses_[exit.to][exit.back], exit.to, exit.back);
            }
        }
    };
    for (const AreaId root : roots) {
        isWaiting_[root] = false;
    }
    std::ranges::for_each(roots, offerWaysInto);
    for (routed_.clear(); !offers.empty();) {
        const auto [loss, area, exit] = offers.top();
        offers.pop();
        if (isWaiting_[area]) {
            isWaiting_[area] = false;
            chosen_[area] = exit;
            routed_.push_back(area);
            offerWaysInto(area);
        }
    }
}

} // namespace mapkiln::routing
