#pragma once

#include "bake/map/terrain.h"
#include "bake/paths/steps.h"

#include <span>

namespace mapkiln {

/// L1 for one screen: the steps between every two of its cells without leaving it.
class ScreenTable {
public:
    struct Longest {
        Steps steps = 0;
        LocalCell from;
        LocalCell to;
    };

    explicit ScreenTable(const Tiles& screen);

    /// Exact even where it is too long for a byte, so that play goes on while the designer mends that.
    Steps distance(LocalCell a, LocalCell b) const;
    const Longest& longest() const { return longest_; }

    /// A byte for each pair a <= b of local cells, by a and then b. Empty if a distance does not fit.
    std::span<const std::uint8_t> bytes() const { return bytes_; }

    static constexpr int pairCount(Size screen) { return screen.area() * (screen.area() + 1) / 2; }

    /// No layout of a screen this size has a longer distance: each 2x2 block holds a cell off the way.
    static constexpr Steps ceiling(Size screen) {
        return screen.area() - (screen.width / 2) * (screen.height / 2) - 1;
    }

private:
    Size size_;
    std::vector<std::uint8_t> bytes_;
    std::vector<std::uint16_t> words_;
    Longest longest_;
};

} // namespace mapkiln
