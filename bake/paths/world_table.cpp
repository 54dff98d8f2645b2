#include "bake/paths/world_table.h"

#include "bake/paths/relax.h"

namespace mapkiln {

WorldTable::WorldTable(EdgeGraph graph)
    : graph_(std::move(graph)), words_(graph_.size() * graph_.size(), kNone) {
    relaxUntilSettled();
    findOverflow();
}

std::span<std::uint16_t> WorldTable::row(EdgePointNumber point) {
    return std::span(words_).subspan(point * graph_.size(), graph_.size());
}

void WorldTable::relaxUntilSettled() {
    const int count = static_cast<int>(graph_.size());
    for (EdgePointNumber point = 0; point < count; ++point) {
        row(point)[point] = 0;
    }
    std::vector<bool> unsent(count, true);
    // Sweeping up and down the numbers by turns carries distances right across the world either way.
    for (bool changed = true, upward = true; changed; upward = !upward) {
        changed = false;
        for (int turn = 0; turn < count; ++turn) {
            const EdgePointNumber point = upward ? turn : count - 1 - turn;
            if (!unsent[point]) {
                continue;
            }
            unsent[point] = false;
            for (const EdgeLink& link : graph_[point]) {
                if (relaxRow<std::uint16_t>(row(link.to), row(point),
                                            static_cast<std::uint16_t>(link.steps))) {
                    unsent[link.to] = true;
                    changed = true;
                }
            }
        }
    }
}

void WorldTable::findOverflow() {
    // A way that outgrows a word reads as no way, so somewhere a link joins a reached point to an
    // unreached one. No link is longer than a screen has cells, which rules out most rows at a glance.
    constexpr int kNearBound = kL2Bound - kMaxSide * kMaxSide;
    for (EdgePointNumber from = 0; from < static_cast<int>(graph_.size()); ++from) {
        const std::span<std::uint16_t> distances = row(from);
        for (std::size_t last = 0; last < distances.size(); ++last) {
            if (distances[last] < kNearBound || distances[last] == kNone) {
                continue;
            }
            for (const EdgeLink& link : graph_[last]) {
                if (distances[link.to] == kNone) {
                    overflow_ = {from, link.to};
                    return;
                }
            }
        }
    }
}

} // namespace mapkiln
