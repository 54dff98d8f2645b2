#include "sim/swarm/gossip_index.h"

namespace mapkiln {

GossipIndex::GossipIndex(const Geometry& geometry)
    : world_(geometry.worldSize()), newest_({world_.width + 3, world_.height + 2}), holders_(newest_.size()) {
    assert(geometry.wraps);
}

void GossipIndex::wrapMargins() {
    const auto wrapGrid = [this](auto& grid) {
        for (int y = 1; y <= world_.height; ++y) {
            grid[{0, y}] = grid[{world_.width, y}];
            grid[{world_.width + 1, y}] = grid[{1, y}];
        }
        std::copy_n(&grid[{0, world_.height}], grid.size().width, &grid[{0, 0}]);
        std::copy_n(&grid[{0, 1}], grid.size().width, &grid[{0, world_.height + 1}]);
    };
    wrapGrid(newest_);
    wrapGrid(holders_);
}

MiteNumber GossipIndex::newestRecordHolder(const Mite& mite) const {
    // The tick is in the high bits and the number is inverted, so the maximum is the newest record, then the
    // lowest mite number.
    std::uint64_t best = 0;
    for (int dy = 0; dy < 3; ++dy) {
        for (int dx = 0; dx < 3; ++dx) {
            const Cell padded = mite.cell + Offset{dx, dy};
            best = std::max(best, std::uint64_t{newest_[padded]} << 16 |
                                      static_cast<MiteNumber>(~holders_[padded]));
        }
    }
    return static_cast<MiteNumber>(~best);
}

} // namespace mapkiln
