#include "bake/paths/path_tables.h"

#include <map>

namespace mapkiln {

PathTables::PathTables(const Terrain& terrain, int edgeCap) : terrain_(terrain), edgePoints_(terrain) {
    // Large worlds are often mostly solid or empty screens, which can share one table.
    std::map<std::vector<Tile>, std::shared_ptr<const ScreenTable>> byLayout;
    for (const Screen screen : geometry().screens()) {
        const Tiles tiles = terrain_.copy(geometry().cellsOf(screen));
        std::shared_ptr<const ScreenTable>& table = byLayout[tiles.values()];
        if (!table) {
            table = std::make_shared<const ScreenTable>(tiles);
        }
        l1_.push_back(table);
    }
    rebakeL2(edgeCap);
}

L2Outcome PathTables::rebake(const Terrain& terrain, std::span<const Screen> touched, int edgeCap) {
    assert(terrain.geometry() == geometry());
    terrain_ = terrain;
    for (const Screen screen : touched) {
        l1_[geometry().number(screen)] =
            std::make_shared<const ScreenTable>(terrain_.copy(geometry().cellsOf(screen)));
    }
    edgePoints_ = EdgePoints(terrain_);
    return rebakeL2(edgeCap);
}

Steps PathTables::longestInScreen() const {
    Steps longest = 0;
    for (const auto& table : l1_) {
        longest = std::max(longest, table->longest().steps);
    }
    return longest;
}

EdgeGraph PathTables::edgeGraph() const {
    EdgeGraph graph(edgePoints_.count());
    for (const EdgePoint& point : edgePoints_.all()) {
        std::vector<EdgeLink>& links = graph[point.number];
        links.push_back({point.partner, 1});
        for (const EdgePoint& other : edgePoints_.of(point.screen)) {
            const Steps steps = l1(point.screen).distance(point.local, other.local);
            if (other.number != point.number && steps != kNoWay) {
                links.push_back({other.number, steps});
            }
        }
    }
    return graph;
}

L2Outcome PathTables::rebakeL2(int edgeCap) {
    if (edgePoints_.count() > edgeCap) {
        l2_.reset();
        return L2Outcome::Skipped;
    }
    EdgeGraph graph = edgeGraph();
    if (l2_ && l2_->graph() == graph) {
        return L2Outcome::Unchanged;
    }
    l2_ = std::make_shared<const WorldTable>(std::move(graph));
    return L2Outcome::Rebuilt;
}

} // namespace mapkiln
