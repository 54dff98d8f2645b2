#pragma once

#include "bake/paths/edge_points.h"
#include "bake/paths/screen_table.h"
#include "bake/paths/world_table.h"

#include <memory>

namespace mapkiln {

enum class L2Outcome {
    Rebuilt,
    /// No crossing, and no distance between two crossings, changed.
    Unchanged,
    /// There are more edge points than the cap.
    Skipped,
};

/// L1, edge points and L2, with the walls they were baked from. Copies share the large tables, which are
/// never changed once made, so a copy is cheap and is not disturbed by later edits.
class PathTables {
public:
    /// L2 is left out while there are more edge points than `edgeCap`.
    PathTables(const Terrain& terrain, int edgeCap);

    /// Follows walls that have changed in the `touched` screens alone.
    L2Outcome rebake(const Terrain& terrain, std::span<const Screen> touched, int edgeCap);

    const Terrain& terrain() const { return terrain_; }
    const Geometry& geometry() const { return terrain_.geometry(); }
    const ScreenTable& l1(Screen screen) const { return *l1_[geometry().number(screen)]; }
    const EdgePoints& edgePoints() const { return edgePoints_; }
    /// Null while over the cap.
    const WorldTable* l2() const { return l2_.get(); }

    Steps longestInScreen() const;

private:
    EdgeGraph edgeGraph() const;
    L2Outcome rebakeL2(int edgeCap);

    Terrain terrain_;
    std::vector<std::shared_ptr<const ScreenTable>> l1_;
    EdgePoints edgePoints_;
    std::shared_ptr<const WorldTable> l2_;
};

} // namespace mapkiln
