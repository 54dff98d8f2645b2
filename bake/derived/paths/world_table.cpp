#include "bake/derived/paths/world_table.h"

#include "bake/derived/paths/distance_lanes.h"

namespace mapkiln {

namespace {

/// Each point waits for the one before it, which leaves time for a second cache line.
template <int VectorBytes>
using PointLanes = DistanceLanes<std::uint16_t, VectorBytes, 2>;

constexpr int kPointsToStrip = PointLanes<16>::kTargets;

/// Fills the columns of one strip of targets.
struct GraphSweep {
    const EdgeGraph& graph;
    EdgePointNumber first;
    std::span<std::uint16_t> words;
    Steps& longest;

    template <int VectorBytes>
    [[gnu::always_inline]] void run() {
        using Targets = PointLanes<VectorBytes>;
        const int count = static_cast<int>(graph.size());
        const int targets = std::min(kPointsToStrip, count - first);
        std::vector<Targets> field(count);
        for (Targets& point : field) {
            point.clear();
        }
        for (int target = 0; target < targets; ++target) {
            field[first + target].set(target, 0);
        }
        // Sweeping up and down the numbers by turns carries distances right across the world either way.
        // The first hands the targets across their borders, which is not noted as a fall.
        sweep<1>(field.data());
        while (sweep<-1>(field.data()) && sweep<1>(field.data())) {
        }
        Targets beyond{};
        for (EdgePointNumber point = 0; point < count; ++point) {
            field[point].copyTo(&words[point * graph.size() + first], 0, targets);
            beyond.raiseBeyond(field[point]);
        }
        for (int target = 0; target < targets; ++target) {
            longest = std::max(longest, beyond[target] - 1);
        }
    }

    /// Lets each point in turn take what its screen offers, and hand that across the border at once, so that
    /// a way can cross many screens in one sweep. Tells whether any distance fell.
    template <int Way, typename Targets>
    [[gnu::always_inline]] bool sweep(Targets* field) const {
        typename Targets::Changes changes;
        for (std::size_t turn = 0; turn < graph.size(); ++turn) {
            const std::size_t point = Way > 0 ? turn : graph.size() - 1 - turn;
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
    // Fewer are done before another thread has started.
    constexpr int kStripsToThread = 4;
    const int strips = (static_cast<int>(graph->size()) + kPointsToStrip - 1) / kPointsToStrip;
    auto table = std::make_shared<WorldTable>();
    table->words_.resize(graph->size() * graph->size());
    std::vector<Steps> longest(strips + 1);
    std::atomic<int> done = 0;
    parallelFor(strips, std::min(cpu.threads, strips / kStripsToThread), [&](std::size_t strip) {
        runWith(cpu.vectors,
                GraphSweep{*graph, static_cast<int>(strip) * kPointsToStrip, table->words_, longest[strip]});
        progress.report(static_cast<double>(++done) / strips);
    });
    table->graph_ = std::move(graph);
    table->longest_ = *std::max_element(longest.begin(), longest.end());
    table->findOverflow();
    return table;
}

void WorldTable::findOverflow() {
    // A way that outgrows a word reads as no way, so somewhere a link joins a reached point to an
    // unreached one. No link is longer than a screen has cells, which rules out most points at a glance.
    constexpr int kNearBound = kL2Bound - kMaxSide * kMaxSide;
    const int count = longest_ < kNearBound ? 0 : static_cast<int>(graph_->size());
    for (EdgePointNumber from = 0; from < count; ++from) {
        for (EdgePointNumber last = 0; last < count; ++last) {
            if (distance(from, last) < kNearBound || distance(from, last) == kNoWay) {
                continue;
            }
            for (const EdgeLink& link : (*graph_)[last]) {
                if (distance(from, link.to) == kNoWay) {
                    overflow_ = {from, link.to};
                    return;
                }
            }
        }
    }
}

} // namespace mapkiln
