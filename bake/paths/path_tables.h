#pragma once

#include "bake/map/profile.h"
#include "bake/paths/edge_points.h"
#include "bake/paths/screen_table.h"
#include "bake/paths/world_table.h"

#include <memory>
#include <mutex>

namespace mapkiln {

enum class L2Outcome {
    Rebuilt,
    /// No crossing, and no distance between two crossings, changed.
    Unchanged,
    /// There are more edge points than the cap.
    Skipped,
    /// Left for the caller to bake from the pending edge graph.
    Deferred,
};

/// L2 for this many edge points takes about a millisecond.
inline constexpr int kQuickL2Points = 400;

/// How a bake is to be done.
struct BakeOptions {
    CpuOptions cpu;
    /// With more edge points than this, L2 is deferred.
    int maxPointsAtOnce = kMaxEdgePoints;
    /// Cancelling leaves the tables unusable, so bake a copy.
    Progress progress = {};
    /// If L1 has more pairs than this in all, only those between border cells are stored.
    std::int64_t maxStoredPairs = 32'000'000;
};

/// The tables for two-level (hierarchical) pathfinding, with the walls they were baked from. L1
/// (`ScreenTable`) holds the distances between all cells inside one screen. Edge points (`EdgePoint`) are the
/// cells where routes cross screen borders. L2 (`WorldTable`) holds the distances between all edge points.
/// The large tables are immutable and shared, so a copy is cheap and is unaffected by later edits.
class PathTables {
public:
    /// L2 is left out while there are more edge points than `edgeCap`.
    PathTables(const Terrain& terrain, int edgeCap, const BakeOptions& options = {});

    /// Updates the tables. Walls must have changed only in the `touched` screens.
    L2Outcome rebake(const Terrain& terrain, std::span<const Screen> touched, int edgeCap,
                     const BakeOptions& options = {});

    const Terrain& terrain() const { return terrain_; }
    const Geometry& geometry() const { return terrain_.geometry(); }
    /// In a world that does not fit the tables, the first call for a screen bakes its table.
    const ScreenTable& l1(Screen screen) const {
        const ScreenTable* table = l1_[geometry().number(screen)].get();
        return table != nullptr ? *table : lazyL1Of(screen);
    }
    int edgePointCount() const { return edgePointCount_; }
    /// Over the cap there can be a million, which few callers need. So the first call lists them.
    const EdgePoints& edgePoints() const;
    /// Null while over the cap or deferred.
    const WorldTable* l2() const { return l2_.get(); }
    /// Null while over the cap.
    const EdgeGraph* graph() const { return graph_.get(); }

    /// The graph to bake a deferred L2 from, or null. The pointer stays the same until an edit affects L2.
    std::shared_ptr<const EdgeGraph> awaitedGraph() const { return l2_ ? nullptr : graph_; }
    /// Installs a deferred L2. Returns false, and drops it, if edits have made it stale.
    bool adopt(std::shared_ptr<const WorldTable> l2);

    /// Lets go of L2, as if it were deferred. Routes stay the same.
    void dropL2() { l2_.reset(); }

    /// Zero in a world that does not fit the tables.
    Steps longestInScreen() const;

private:
    struct LazyEdgePoints {
        std::once_flag listing;
        std::optional<EdgePoints> list;
    };

    struct LazyScreenTable {
        std::once_flag baking;
        std::optional<ScreenTable> table;
    };

    const ScreenTable& lazyL1Of(Screen screen) const;
    void bakeL1(std::span<const Screen> screens, const BakeOptions& options);
    /// `earlierPoints` are those of `graph_`, whose links are reused outside the `touched` screens.
    EdgeGraph edgeGraph(const LazyEdgePoints& earlierPoints, std::span<const Screen> touched) const;
    /// Drops L2 if the graph changes.
    void updateGraph(const LazyEdgePoints& earlierPoints, std::span<const Screen> touched, int edgeCap);
    L2Outcome rebakeL2(const BakeOptions& options);

    Terrain terrain_;
    std::vector<std::shared_ptr<const ScreenTable>> l1_;
    /// Takes the place of `l1_` in a world that does not fit the tables.
    std::vector<std::shared_ptr<LazyScreenTable>> lazyL1_;
    int edgePointCount_ = 0;
    /// Shared with the copies that have the same borders.
    std::shared_ptr<LazyEdgePoints> edgePoints_ = std::make_shared<LazyEdgePoints>();
    std::shared_ptr<const EdgeGraph> graph_;
    std::shared_ptr<const WorldTable> l2_;
};

} // namespace mapkiln
