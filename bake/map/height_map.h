#pragma once

#include "bake/map/layers.h"

namespace mapkiln {

using Metres = int;
inline constexpr Metres kMaxHeight = 24;

/// Ground at least `from` high counts for `percent` of a cell in territory, from 100 to 200.
struct HighGround {
    Metres from = 10;
    int percent = 150;

    bool operator==(const HighGround&) const = default;
};

/// A map's heights with the rule for scoring them. Heights have no effect on movement.
struct HeightMap {
    OptionalLayer heights;
    HighGround highGround;

    bool isFlat() const { return heights.empty(); }
    Metres at(Cell cell) const { return heights[cell]; }
    int percentAt(Cell cell) const { return at(cell) >= highGround.from ? highGround.percent : 100; }

    bool operator==(const HeightMap&) const = default;
};

} // namespace mapkiln
