#include "bake/paths/path_tables.h"

#include "bake/paths/doors.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

namespace mapkiln {

namespace {

/// How much of the progress bar the L1 tables fill.
constexpr double kL1Share = 0.7;

bool hasSameBorder(const Terrain& before, const Terrain& after, Screen screen) {
    for (const Compass side : kCompassOrder) {
        for (const Cell cell : before.geometry().side(screen, side)) {
            if (before[cell] != after[cell]) {
                return false;
            }
        }
    }
    return true;
}

bool hasSameDistances(std::span<const EdgePoint> points, const ScreenTable& before,
                      const ScreenTable& after) {
    for (const EdgePoint& a : points) {
        for (const EdgePoint& b : points) {
            if (before.distance(a.local, b.local) != after.distance(a.local, b.local)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

PathTables::PathTables(const Terrain& terrain, int edgeCap, const BakeOptions& options)
    : terrain_(terrain), l1_(terrain.geometry().screenCount.area()) {
    for (const Border& border : bordersOf(geometry())) {
        edgePointCount_ += edgePointsOn(terrain, border);
    }
    bakeL1(geometry().screens(), options);
    updateGraph(*edgePoints_, {}, edgeCap);
    rebakeL2(options);
}

L2Outcome PathTables::rebake(const Terrain& terrain, std::span<const Screen> touched, int edgeCap,
                             const BakeOptions& options) {
    assert(terrain.geometry() == geometry());
    bool affectsL2 = false;
    std::vector<std::shared_ptr<const ScreenTable>> before;
    for (const Screen screen : touched) {
        affectsL2 = affectsL2 || !hasSameBorder(terrain_, terrain, screen);
        before.push_back(l1_[geometry().number(screen)]);
    }
    const std::shared_ptr<const LazyEdgePoints> earlierPoints = edgePoints_;
    if (affectsL2) {
        edgePointCount_ += edgePointChange(terrain_, Patch::between(terrain_, terrain));
        edgePoints_ = std::make_shared<LazyEdgePoints>();
    }
    terrain_ = terrain;
    bakeL1(touched, options);
    for (std::size_t index = 0; index < touched.size() && graph_ && !affectsL2; ++index) {
        affectsL2 = !hasSameDistances(edgePoints().of(touched[index]), *before[index], l1(touched[index]));
    }
    updateGraph(*earlierPoints, affectsL2 ? touched : std::span<const Screen>(), edgeCap);
    return rebakeL2(options);
}

const EdgePoints& PathTables::edgePoints() const {
    std::call_once(edgePoints_->listing, [this] { edgePoints_->list.emplace(terrain_, edgePointCount_); });
    return *edgePoints_->list;
}

const ScreenTable& PathTables::lazyL1Of(Screen screen) const {
    LazyScreenTable& lazy = *lazyL1_[geometry().number(screen)];
    std::call_once(lazy.baking, [&] {
        lazy.table.emplace(terrain_.copy(geometry().cellsOf(screen)), CpuOptions().vectors,
                           StoredPairs::Border);
    });
    return *lazy.table;
}

void PathTables::bakeL1(std::span<const Screen> screens, const BakeOptions& options) {
    if (!geometry().fitsTables()) {
        lazyL1_.resize(l1_.size());
        for (const Screen screen : screens) {
            lazyL1_[geometry().number(screen)] = std::make_shared<LazyScreenTable>();
        }
        return;
    }

    // Large worlds are often mostly solid or empty screens, which can share one table.
    std::vector<Tiles> layouts;
    layouts.reserve(screens.size());
    std::unordered_map<std::string_view, std::size_t> known;
    std::vector<std::size_t> layoutOfScreen;
    for (const Screen screen : screens) {
        const std::vector<Tile>& tiles =
            layouts.emplace_back(terrain_.copy(geometry().cellsOf(screen))).values();
        const auto [entry, isNew] = known.try_emplace(
            {reinterpret_cast<const char*>(tiles.data()), tiles.size()}, layouts.size() - 1);
        layoutOfScreen.push_back(entry->second);
        if (!isNew) {
            layouts.pop_back();
        }
    }

    const std::int64_t pairs = ScreenTable::pairCount(geometry().screenSize) * std::ssize(l1_);
    const StoredPairs stored = pairs > options.maxStoredPairs ? StoredPairs::Border : StoredPairs::All;
    // With fewer screens per thread than this, starting a thread costs more than it saves.
    const int minScreensPerThread = stored == StoredPairs::All ? 8 : 48;
    std::vector<std::shared_ptr<const ScreenTable>> tables(layouts.size());
    const Progress progress = options.progress.part(0, kL1Share);
    parallelFor(layouts.size(),
                std::min(options.cpu.threads, static_cast<int>(layouts.size()) / minScreensPerThread),
                [&](std::size_t layout) {
                    progress.report(static_cast<double>(layout) / static_cast<double>(layouts.size()));
                    tables[layout] =
                        std::make_shared<const ScreenTable>(layouts[layout], options.cpu.vectors, stored);
                });
    for (std::size_t index = 0; index < screens.size(); ++index) {
        l1_[geometry().number(screens[index])] = tables[layoutOfScreen[index]];
    }
}

Steps PathTables::longestInScreen() const {
    Steps longest = 0;
    for (const auto& table : l1_) {
        longest = table ? std::max(longest, table->longest().steps) : longest;
    }
    return longest;
}

EdgeGraph PathTables::edgeGraph(const LazyEdgePoints& earlierPoints, std::span<const Screen> touched) const {
    std::vector<bool> isTouched(l1_.size());
    for (const Screen screen : touched) {
        isTouched[geometry().number(screen)] = true;
    }
    const auto isSamePlace = [](const EdgePoint& a, const EdgePoint& b) { return a.cell == b.cell; };
    const EdgePoints& all = edgePoints();
    EdgeGraph graph;
    if (graph_) {
        graph.reserveLike(*graph_);
    }
    for (const Screen screen : geometry().screens()) {
        const std::span<const EdgePoint> points = all.of(screen);
        const std::span<const EdgePoint> earlier =
            graph_ ? earlierPoints.list->of(screen) : std::span<const EdgePoint>();
        // An edit next door can change a screen's points too.
        if (isTouched[geometry().number(screen)] || !std::ranges::equal(points, earlier, isSamePlace)) {
            graph.addScreen(points, l1(screen));
        } else if (!earlier.empty()) {
            graph.copyScreen(points, *graph_, earlier.front().number);
        }
    }
    return graph;
}

void PathTables::updateGraph(const LazyEdgePoints& earlierPoints, std::span<const Screen> touched,
                             int edgeCap) {
    if (edgePointCount_ > edgeCap || !geometry().fitsTables()) {
        graph_.reset();
        l2_.reset();
        return;
    }
    if (graph_ && touched.empty()) {
        return;
    }
    if (EdgeGraph graph = edgeGraph(earlierPoints, touched); !graph_ || *graph_ != graph) {
        graph_ = std::make_shared<const EdgeGraph>(std::move(graph));
        l2_.reset();
    }
}

L2Outcome PathTables::rebakeL2(const BakeOptions& options) {
    if (!graph_) {
        return L2Outcome::Skipped;
    }
    if (l2_) {
        return L2Outcome::Unchanged;
    }
    if (edgePointCount_ > options.maxPointsAtOnce) {
        return L2Outcome::Deferred;
    }

    l2_ = WorldTable::bake(graph_, options.cpu, options.progress.part(kL1Share, 1));
    return L2Outcome::Rebuilt;
}

bool PathTables::adopt(std::shared_ptr<const WorldTable> l2) {
    if (l2->graph() != awaitedGraph()) {
        return false;
    }
    l2_ = std::move(l2);
    return true;
}

} // namespace mapkiln
