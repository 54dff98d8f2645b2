#include "bake/router/zones.h"

#include <queue>

#include <algorithm>
#include <map>
#include <numeric>

namespace mapkiln::routing {

namespace {

/// Gives each area to its nearest hub, by Dijkstra's algorithm from each new one.
class Voronoi {
public:
    explicit Voronoi(const AreaGraph& areas)
        : areas_(areas), steps_(areas.partition().count(), kUnreachable), hubOf_(steps_.size()) {}

    void addHub(AreaId hub) {
        using Entry = std::pair<Steps, AreaId>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        for (queue.emplace(0, hub); !queue.empty();) {
            const auto [steps, area] = queue.top();
            queue.pop();
            if (steps >= steps_[area]) {
                continue;
            }
            steps_[area] = steps;
            hubOf_[area] = hub;
            for (const Exit& exit : areas_.exitsOf(area)) {
                const Exit& back = areas_.exitsOf(exit.to)[exit.back];
                queue.emplace(steps + exit.meanSteps + back.meanSteps, exit.to);
            }
        }
    }

    /// How much the area would gain by being a hub.
    std::int64_t need(AreaId area) const { return std::int64_t{steps_[area]} * areas_.sizeOf(area); }
    bool hasHub(AreaId area) const { return steps_[area] != kUnreachable; }
    const std::vector<AreaId>& hubs() const { return hubOf_; }

private:
    const AreaGraph& areas_;
    std::vector<Steps> steps_;
    std::vector<AreaId> hubOf_;
};

} // namespace

Zones::Zones(const AreaGraph& areas, int extra)
    : zoneOf_(areas.partition().count()), placeOf_(zoneOf_.size()) {
    std::vector<AreaId> all(zoneOf_.size());
    std::iota(all.begin(), all.end(), 0);
    std::ranges::stable_sort(all, std::greater(), [&](AreaId area) { return areas.sizeOf(area); });
    Voronoi voronoi(areas);
    for (const AreaId area : all) {
        if (!voronoi.hasHub(area)) {
            voronoi.addHub(area);
        }
    }
    const std::vector<AreaId> partOf = voronoi.hubs();
    for (int added = 0; added < std::min(extra, areas.partition().count()); ++added) {
        voronoi.addHub(std::ranges::max(all, {}, [&](AreaId area) { return voronoi.need(area); }));
    }

    std::map<AreaId, std::map<AreaId, std::vector<AreaId>>> byPartAndHub;
    for (const AreaId area : all) {
        byPartAndHub[partOf[area]][voronoi.hubs()[area]].push_back(area);
    }
    for (const auto& [part, byHub] : byPartAndHub) {
        const ZoneId first = count();
        for (const auto& [hub, members] : byHub) {
            for (int place = 0; const AreaId area : members) {
                zoneOf_[area] = count();
                placeOf_[area] = place++;
            }
            zones_.push_back({hub, members, first, static_cast<int>(byHub.size())});
        }
    }
}

} // namespace mapkiln::routing
