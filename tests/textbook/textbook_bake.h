#pragma once

#include "bake/derived/paths/edge_points.h"
#include "bake/derived/paths/steps.h"

namespace mapkiln {

/// The tables as a textbook would bake them: a queue search from every cell, then Floyd-Warshall. The tests
/// hold the real bake to its answers, and the benchmarks to its time.
class TextbookBake {
public:
    explicit TextbookBake(const Terrain& terrain);

    /// L1 of the touched screens, and L2.
    void rebake(const Terrain& terrain, std::span<const Screen> touched);

    Steps l1(Screen screen, LocalCell a, LocalCell b) const;
    Steps l2(EdgePointNumber from, EdgePointNumber to) const { return l2_[from * points_ + to]; }

private:
    void bakeL1(const Tiles& tiles, std::vector<std::uint16_t>& pairs) const;
    void bakeL2(const EdgePoints& points);

    Geometry geometry_;
    /// By screen, the pairs a <= b.
    std::vector<std::vector<std::uint16_t>> l1_;
    std::size_t points_ = 0;
    std::vector<Steps> l2_;
};

} // namespace mapkiln
