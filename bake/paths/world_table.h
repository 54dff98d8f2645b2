#pragma once

#include "bake/paths/edge_graph.h"

#include <cstdint>
#include <span>

namespace mapkiln {

/// L2: the shortest distance between every two edge points, which is their true distance in the world.
class WorldTable {
public:
    static constexpr std::uint16_t kNone = 0xFFFF;

    explicit WorldTable(EdgeGraph graph);

    const EdgeGraph& graph() const { return graph_; }
    Steps distance(EdgePointNumber from, EdgePointNumber to) const {
        const std::uint16_t word = words_[from * graph_.size() + to];
        return word == kNone ? kNoWay : word;
    }

    /// The square of distances, row by row.
    std::span<const std::uint16_t> words() const { return words_; }

    /// Two points that are joined, but further apart than a word can say. The table is then of no use.
    const std::optional<std::pair<EdgePointNumber, EdgePointNumber>>& overflow() const { return overflow_; }

private:
    std::span<std::uint16_t> row(EdgePointNumber point);
    void relaxUntilSettled();
    void findOverflow();

    EdgeGraph graph_;
    std::vector<std::uint16_t> words_;
    std::optional<std::pair<EdgePointNumber, EdgePointNumber>> overflow_;
};

} // namespace mapkiln
