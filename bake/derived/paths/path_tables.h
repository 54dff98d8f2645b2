#pragma once

#include "bake/derived/paths/edge_points.h"
#include "bake/derived/paths/screen_table.h"
#include "bake/derived/paths/world_table.h"
#include "bake/map/profile.h"

#include <memory>

namespace mapkiln {

enum class L2Outcome {
    Rebuilt,
    /// No crossing, and no distance between two crossings, changed.
    Unchanged,
    /// There are more edge points than the cap.
    Skipped,
    /// It is left for the caller to bake, from `PathTables::awaitedGraph`.
    Deferred,
};

/// How a bake is to be done.
struct BakeOptions {
    CpuOptions cpu;
    /// With more edge points than this, L2 is deferred.
    int mostPointsAtOnce = kMaxEdgePoints;
};

/// L1, edge points and L2, with the walls they were baked from. Copies share the large tables, which are
/// never changed once made, so a copy is cheap and is not disturbed by later edits.
class PathTables {
public:
    /// L2 is left out while there are more edge points than `edgeCap`.
    PathTables(const Terrain& terrain, int edgeCap, const BakeOptions& options = {});

    /// Follows walls that have changed in the `touched` screens alone.
    L2Outcome rebake(const Terrain& terrain, std::span<const Screen> touched, int edgeCap,
                     const BakeOptions& options = {});

    const Terrain& terrain() const { return terrain_; }
    const Geometry& geometry() const { return terrain_.geometry(); }
    const ScreenTable& l1(Screen screen) const { return *l1_[geometry().number(screen)]; }
    const EdgePoints& edgePoints() const { return edgePoints_; }
    /// Null while over the cap or deferred.
    const WorldTable* l2() const { return l2_.get(); }
    /// Null while over the cap.
    const EdgeGraph* graph() const { return graph_.get(); }

    /// What a deferred L2 is to be baked from, or null. It stays the same while edits do not bear on L2.
    std::shared_ptr<const EdgeGraph> awaitedGraph() const { return l2_ ? nullptr : graph_; }
    /// Takes a deferred L2, and tells whether it did. One that edits have overtaken is dropped.
    bool adopt(std::shared_ptr<const WorldTable> l2);

    Steps longestInScreen() const;

private:
    void bakeL1(std::span<const Screen> screens, CpuOptions cpu);
    EdgeGraph edgeGraph() const;
    L2Outcome rebakeL2(bool mayHaveChanged, int edgeCap, const BakeOptions& options);

    Terrain terrain_;
    std::vector<std::shared_ptr<const ScreenTable>> l1_;
    EdgePoints edgePoints_;
    std::shared_ptr<const EdgeGraph> graph_;
    std::shared_ptr<const WorldTable> l2_;
};

} // namespace mapkiln
