#pragma once

#include "bake/paths/edge_graph.h"

namespace mapkiln {

/// The tables as a textbook would bake them: a queue search from every cell, then Floyd-Warshall. The tests
/// hold the real bake to its answers, and the benchmarks to its time.
class TextbookBake {
public:
    explicit TextbookBake(const Terrain& terrain);

    /// L1 of the touched screens. Like the real bake, it bakes L2 again only if the graph of edge points
    /// changed.
    void rebake(const Terrain& terrain, std::span<const Screen> touched);

    Steps l1(Screen screen, LocalCell a, LocalCell b) const;
    Steps l2(EdgePointNumber from, EdgePointNumber to) const { return l2_[from * graph_.size() + to]; }

private:
    using Graph = std::vector<std::vector<EdgeLink>>;

    void bakeL1(const Tiles& tiles, std::vector<std::uint16_t>& pairs) const;
    Graph graphOf(const EdgePoints& points) const;
    void bakeL2();

    Geometry geometry_;
    /// By screen, the pairs a <= b.
    std::vector<std::vector<std::uint16_t>> l1_;
    Graph graph_;
    std::vector<Steps> l2_;
};

} // namespace mapkiln
