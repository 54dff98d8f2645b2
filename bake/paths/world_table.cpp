#include "bake/paths/world_table.h"

#include "bake/paths/distance_lanes.h"

namespace mapkiln {

namespace {

/// Each point depends on the previous one's result, and that latency leaves time to process a second cache
/// line.
template <int VectorBytes>
using PointLanes = DistanceLanes<std::uint16_t, VectorBytes, 2>;

constexpr int kPointsPerBatch = PointLanes<16>::kTargets;

/// Fills the columns for one batch of targets, by SIMD Bellman-Ford.
struct GraphSweep {
    const EdgeGraph& graph;
    EdgePointNumber first;
    std::span<std::uint16_t> words;
    Steps& longest;

    template <int VectorBytes>
    [[gnu::always_inline]] void run() {
        using Targets = PointLanes<VectorBytes>;
        const int count = static_cast<int>(graph.size());
        const int targets = std::min(kPointsPerBatch, count - first);
#ifdef __MINGW32__
        // MinGW may free a thread's variables before it runs their destructors (GCC bug 83562).
        std::vector<Targets> kept;
#else
        // Kept for the next batch: glibc fails to reuse freed blocks that are aligned.
        thread_local std::vector<Targets> kept;
#endif
        kept.resize(count);
        const std::span<Targets> field(kept);
        for (Targets& point : field) {
            point.clear();
        }
        for (int target = 0; target < targets; ++target) {
            field[first + target].set(target, 0);
        }
        // Alternating ascending and descending sweeps propagate distances across the world in both
        // directions. The first sweep's result is ignored: it passes the targets across their borders, which
        // is not recorded as a change.
        sweep<1>(field.data());
        while (sweep<-1>(field.data()) && sweep<1>(field.data())) {
        }
        Targets maxPlusOne{};
        for (EdgePointNumber point = 0; point < count; ++point) {
            field[point].copyTo(&words[point * graph.size() + first], 0, targets);
            maxPlusOne.trackMaxPlusOne(field[point]);
        }
        for (int target = 0; target < targets; ++target) {
            longest = std::max(longest, maxPlusOne[target] - 1);
        }
    }

    /// Relaxes each point against the others in its screen, then immediately relaxes its partner across the
    /// border, so that a path can cross many screens in one sweep. Returns whether any distance decreased.
    template <int Direction, typename Targets>
    [[gnu::always_inline]] bool sweep(Targets* field) const {
        typename Targets::Changes changes;
        for (std::size_t index = 0; index < graph.size(); ++index) {
            const std::size_t point = Direction > 0 ? index : graph.size() - 1 - index;
            const std::span<const EdgeLink> links = graph[point];
            Targets best;
            best.clear();
            for (const EdgeLink link : links.subspan(1)) {
                best.lowerTo(field[link.to], static_cast<std::uint16_t>(link.steps));
            }
            best.lowerTo(field[point]);
            changes.note(field[point], best);
            field[point].lowerTo(best);
            best.addStep();
            field[links.front().to].lowerTo(best);
        }
        return changes.any();
    }
};

} // namespace

std::shared_ptr<const WorldTable> WorldTable::bake(std::shared_ptr<const EdgeGraph> graph, CpuOptions cpu,
                                                   const Progress& progress) {
    // With fewer than 4 batches per thread, starting a thread costs more than it saves.
    constexpr int kMinBatchesPerThread = 4;
    const int batches = (static_cast<int>(graph->size()) + kPointsPerBatch - 1) / kPointsPerBatch;
    auto table = std::make_shared<WorldTable>();
    table->words_.resize(graph->size() * graph->size());
    std::vector<Steps> longest(batches + 1);
    std::atomic<int> done = 0;
    parallelFor(batches, std::min(cpu.threads, batches / kMinBatchesPerThread), [&](std::size_t batch) {
        runWith(cpu.vectors,
                GraphSweep{*graph, static_cast<int>(batch) * kPointsPerBatch, table->words_, longest[batch]});
        progress.report(static_cast<double>(++done) / batches);
    });
    table->graph_ = std::move(graph);
    table->longest_ = *std::max_element(longest.begin(), longest.end());
    table->findOverflow();
    return table;
}

void WorldTable::findOverflow() {
    // A path too long for 16 bits reads as unreachable, so some link then joins a reached point to an
    // unreached one. No link is longer than a screen's cell count, so only points near the bound need
    // checking.
    constexpr int kNearBound = kL2Bound - kMaxSide * kMaxSide;
    const int count = longest_ < kNearBound ? 0 : static_cast<int>(graph_->size());
    for (EdgePointNumber from = 0; from < count; ++from) {
        for (EdgePointNumber last = 0; last < count; ++last) {
            if (distance(from, last) < kNearBound || distance(from, last) == kUnreachable) {
                continue;
            }
            for (const EdgeLink& link : (*graph_)[last]) {
                if (distance(from, link.to) == kUnreachable) {
                    overflow_ = {from, link.to};
                    return;
                }
            }
        }
    }
}

} // namespace mapkiln
