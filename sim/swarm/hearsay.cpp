#include "sim/swarm/hearsay.h"

namespace mapkiln {

Hearsay::Hearsay(const Geometry& geometry) : ranks_(geometry.cells().inset(-1).size) {
    assert(geometry.wraps);
}

void Hearsay::carryOverWrap() {
    const Cell last = ranks_.cells().last();
    for (int y = 1; y < last.y; ++y) {
        ranks_[{0, y}] = ranks_[{last.x - 1, y}];
        ranks_[{last.x, y}] = ranks_[{1, y}];
    }
    std::copy_n(&ranks_[{0, last.y - 1}], ranks_.size().width, &ranks_[{0, 0}]);
    std::copy_n(&ranks_[{0, 1}], ranks_.size().width, &ranks_[{0, last.y}]);
}

} // namespace mapkiln
