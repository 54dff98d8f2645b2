#pragma once

#include "bake/base/grid.h"

#include <cstdint>

namespace mapkiln {

using Metres = int;

inline constexpr Metres kMostHeight = 24;

/// How high the ground is. It counts in scoring territory, and movement never sees it.
class Relief {
public:
    /// Ground this high or higher counts for so many hundredths of a cell, from 100 to 200.
    Metres highFrom = 10;
    int highPercent = 150;

    bool isFlat() const { return raised_ == 0; }
    Metres at(Cell cell) const { return isFlat() ? 0 : heights_[cell]; }
    int percentAt(Cell cell) const { return at(cell) >= highFrom ? highPercent : 100; }

    void set(Cell cell, Metres height, Size world) {
        assert(height >= 0 && height <= kMostHeight);
        if (height == at(cell)) {
            return;
        }
        // Flat ground takes no room, and is the same however it came about.
        const bool wasRaised = at(cell) > 0;
        if (isFlat()) {
            heights_ = Grid<std::uint8_t>(world);
        }
        heights_[cell] = static_cast<std::uint8_t>(height);
        raised_ += (height > 0 ? 1 : 0) - (wasRaised ? 1 : 0);
        if (isFlat()) {
            heights_ = {};
        }
    }

    bool operator==(const Relief&) const = default;

private:
    Grid<std::uint8_t> heights_;
    int raised_ = 0;
};

} // namespace mapkiln
