#pragma once

#include "bake/base/progress.h"
#include "bake/paths/cpu_options.h"
#include "bake/paths/edge_graph.h"

#include <cstdint>
#include <memory>
#include <span>

namespace mapkiln {

/// L2, the second level of the path tables: the true shortest distance between every two edge points.
class WorldTable {
public:
    static constexpr std::uint16_t kNone = 0xFFFF;

    static std::shared_ptr<const WorldTable> bake(std::shared_ptr<const EdgeGraph> graph, CpuOptions cpu,
                                                  const Progress& progress = {});

    const std::shared_ptr<const EdgeGraph>& graph() const { return graph_; }
    Steps distance(EdgePointNumber from, EdgePointNumber to) const {
        const std::uint16_t word = words_[from * graph_->size() + to];
        return word == kNone ? kUnreachable : word;
    }
    Steps longest() const { return longest_; }

    /// The distance matrix, row-major.
    std::span<const std::uint16_t> words() const { return words_; }

    /// Two connected points whose distance does not fit 16 bits, if there are any. The table is then
    /// unusable.
    const std::optional<std::pair<EdgePointNumber, EdgePointNumber>>& overflow() const { return overflow_; }

private:
    void findOverflow();

    std::shared_ptr<const EdgeGraph> graph_;
    std::vector<std::uint16_t> words_;
    Steps longest_ = 0;
    std::optional<std::pair<EdgePointNumber, EdgePointNumber>> overflow_;
};

} // namespace mapkiln
