#pragma once

#include "bake/base/grid.h"

#include <array>
#include <cstdint>

namespace mapkiln {

/// The sun's visibility on the ground, from 0 to 255, at evenly spaced points. It is a shadow map put through
/// a percentage-closer filter in advance, so that a soft edge needs only one look-up.
class GroundShadows {
public:
    /// Where the points lie along one axis of the shadow map, in texels.
    struct Axis {
        int points = 0;
        double first = 0;
        double spacing = 0;
    };

    GroundShadows() = default;
    /// A texel of `litUpTo` or less lets the sun reach the ground.
    GroundShadows(Axis across, Axis down, std::uint8_t litUpTo, bool isSoft);

    const Grid<std::uint8_t>& sun() const { return sun_; }

    /// The points that read any of these texels, which may lie outside the shadow map.
    CellRect pointsReading(const CellRect& texels) const;
    /// Reads `heights` as if it tiled.
    void filter(const Grid<std::uint8_t>& heights, const CellRect& points);

private:
    /// The four texels in a line that a point reads. The weights add up to 256.
    struct Taps {
        int first = 0;
        std::array<std::uint16_t, 4> weights{};
    };

    static std::vector<Taps> tapsAlong(Axis axis, bool isSoft);

    std::vector<Taps> columns_;
    std::vector<Taps> rows_;
    std::uint8_t litUpTo_ = 0;
    Grid<std::uint8_t> sun_;
};

} // namespace mapkiln
