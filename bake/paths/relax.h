#pragma once

#include <algorithm>
#include <limits>
#include <span>

namespace mapkiln {

/// Lowers each distance in `row` to the one in `via` plus `cost`, where that is less, and tells whether any
/// fell. The type's greatest value means no way, and sums stop there.
///
/// Both tables are baked by repeating this until nothing falls. It is Bellman-Ford run for all targets at
/// once, and it has no branches, so the compiler turns it into vector code.
template <typename Distance>
bool relaxRow(std::span<Distance> row, std::span<const Distance> via, Distance cost) {
    const auto ceiling = static_cast<Distance>(std::numeric_limits<Distance>::max() - cost);
    Distance fallen = 0;
    for (std::size_t target = 0; target < row.size(); ++target) {
        const Distance old = row[target];
        const Distance onward = via[target];
        const auto offer = static_cast<Distance>(std::min(onward, ceiling) + cost);
        const Distance best = std::min(old, offer);
        fallen |= static_cast<Distance>(best ^ old);
        row[target] = best;
    }
    return fallen != 0;
}

} // namespace mapkiln
