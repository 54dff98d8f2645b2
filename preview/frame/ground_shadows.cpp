#include "preview/frame/ground_shadows.h"

#include <algorithm>
#include <cmath>

namespace mapkiln {

GroundShadows::GroundShadows(Axis across, Axis down, std::uint8_t litUpTo, bool isSoft)
    : columns_(tapsAlong(across, isSoft)), rows_(tapsAlong(down, isSoft)), litUpTo_(litUpTo),
      sun_({across.points, down.points}) {}

std::vector<GroundShadows::Taps> GroundShadows::tapsAlong(Axis axis, bool isSoft) {
    std::vector<Taps> line;
    for (int point = 0; point < axis.points; ++point) {
        const double texel = axis.first + point * axis.spacing - 0.5;
        const double between = texel - std::floor(texel);
        // Running totals, so that the rounded weights still add up.
        const std::array totals =
            isSoft ? std::array{0.0, (1 - between) / 3, (2 - between) / 3, (3 - between) / 3, 1.0}
                   : std::array{0.0, 0.0, 1 - between, 1.0, 1.0};
        Taps& taps = line.emplace_back(Taps{static_cast<int>(std::floor(texel)) - 1});
        for (int tap = 0; tap < 4; ++tap) {
            taps.weights[tap] = static_cast<std::uint16_t>(std::lround(256 * totals[tap + 1]) -
                                                           std::lround(256 * totals[tap]));
        }
    }
    return line;
}

CellRect GroundShadows::pointsReading(const CellRect& texels) const {
    const auto firstReadingFrom = [](const std::vector<Taps>& line, int texel) {
        return static_cast<int>(std::ranges::lower_bound(line, texel, {}, &Taps::first) - line.begin());
    };
    const Cell first{firstReadingFrom(columns_, texels.origin.x - 3),
                     firstReadingFrom(rows_, texels.origin.y - 3)};
    return {first,
            {firstReadingFrom(columns_, texels.last().x + 1) - first.x,
             firstReadingFrom(rows_, texels.last().y + 1) - first.y}};
}

// The filter is separable: each row of points blends four rows of texels, then four columns of the blend.
void GroundShadows::filter(const Grid<std::uint8_t>& heights, const CellRect& points) {
    const auto [width, height] = heights.size();
    const std::span<const Taps> columns = std::span(columns_).subspan(points.origin.x, points.size.width);
    const int west = columns.front().first;
    std::vector<std::uint16_t> blend(columns.back().first + 4 - west);
    for (int y = points.origin.y; y <= points.last().y; ++y) {
        const Taps taps = rows_[y];
        std::array<const std::uint8_t*, 4> rows{};
        for (int tap = 0, row = floorMod(taps.first, height); tap < 4;
             ++tap, row = row + 1 < height ? row + 1 : 0) {
            rows[tap] = heights.row(row).data();
        }
        // A second piece begins where the map wraps.
        for (int done = 0, x = floorMod(west, width); done < std::ssize(blend); x = 0) {
            const int count = std::min(static_cast<int>(blend.size()) - done, width - x);
            std::uint16_t* out = &blend[done];
            for (int along = 0; along < count; ++along) {
                const auto lit = [&, limit = litUpTo_](int tap) {
                    return rows[tap][x + along] <= limit ? taps.weights[tap] : 0;
                };
                out[along] = static_cast<std::uint16_t>(lit(0) + lit(1) + lit(2) + lit(3));
            }
            done += count;
        }
        std::ranges::transform(columns, &sun_[{points.origin.x, y}],
                               [blended = blend.data(), west](const Taps& column) {
                                   const std::uint16_t* read = blended + (column.first - west);
                                   const int sun = read[0] * column.weights[0] + read[1] * column.weights[1] +
                                                   read[2] * column.weights[2] + read[3] * column.weights[3];
                                   return static_cast<std::uint8_t>((sun * 255 + 0x8000) >> 16);
                               });
    }
}

} // namespace mapkiln
