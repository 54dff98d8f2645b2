#pragma once

#include "bake/base/progress.h"
#include "bake/derived/paths/cpu_options.h"
#include "bake/derived/paths/edge_graph.h"

#include <cstdint>
#include <memory>
#include <span>

namespace mapkiln {

/// L2: the shortest distance between every two edge points, which is their true distance in the world.
class WorldTable {
public:
    static constexpr std::uint16_t kNone = 0xFFFF;

    static std::shared_ptr<const WorldTable> bake(std::shared_ptr<const EdgeGraph> graph, CpuOptions cpu,
                                                  const Progress& progress = {});

    const std::shared_ptr<const EdgeGraph>& graph() const { return graph_; }
    Steps distance(EdgePointNumber from, EdgePointNumber to) const {
        const std::uint16_t word = words_[from * graph_->size() + to];
        return word == kNone ? kNoWay : word;
    }
    Steps longest() const { return longest_; }

    /// The square of distances, row by row.
    std::span<const std::uint16_t> words() const { return words_; }

    /// Two points that are joined, but further apart than a word can say. The table is then of no use.
    const std::optional<std::pair<EdgePointNumber, EdgePointNumber>>& overflow() const { return overflow_; }

private:
    void findOverflow();

    std::shared_ptr<const EdgeGraph> graph_;
    std::vector<std::uint16_t> words_;
    Steps longest_ = 0;
    std::optional<std::pair<EdgePointNumber, EdgePointNumber>> overflow_;
};

} // namespace mapkiln
