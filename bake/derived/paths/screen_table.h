#pragma once

#include "bake/derived/paths/cpu_options.h"
#include "bake/derived/paths/steps.h"
#include "bake/map/terrain.h"

#include <limits>
#include <span>

namespace mapkiln {

/// L1, the first level of the path tables: the distance between every two cells of one screen, without
/// leaving it.
class ScreenTable {
public:
    struct Longest {
        Steps steps = 0;
        LocalCell from;
        LocalCell to;
    };

    explicit ScreenTable(const Tiles& screen, VectorUnit vectors = vectorUnits().back());

    /// Exact even when too long for a byte, so that playtesting still works until the designer fixes the
    /// screen.
    Steps distance(LocalCell a, LocalCell b) const {
        const int first = a.y * size_.width + a.x;
        const int second = b.y * size_.width + b.x;
        const int pair = pairIndex(size_, std::min(first, second), std::max(first, second));
        return words_.empty() ? toSteps(bytes_[pair]) : toSteps(words_[pair]);
    }
    const Longest& longest() const { return longest_; }

    /// A byte for each pair a <= b of local cells, by a and then b. Empty if a distance does not fit.
    std::span<const std::uint8_t> bytes() const { return bytes_; }

    static constexpr int pairCount(Size screen) { return screen.area() * (screen.area() + 1) / 2; }

    /// The index in `bytes` of the pair of cells numbered `low` <= `high`.
    static constexpr int pairIndex(Size screen, int low, int high) {
        return low * screen.area() - low * (low + 1) / 2 + high;
    }

    /// An upper bound on any distance in a screen of this size: a shortest path skips at least one cell of
    /// each 2x2 block.
    static constexpr Steps maxPossibleSteps(Size screen) {
        return screen.area() - (screen.width / 2) * (screen.height / 2) - 1;
    }

private:
    template <typename Distance>
    static Steps toSteps(Distance distance) {
        return distance == std::numeric_limits<Distance>::max() ? kUnreachable : distance;
    }

    Size size_;
    std::vector<std::uint8_t> bytes_;
    std::vector<std::uint16_t> words_;
    Longest longest_;
};

} // namespace mapkiln
