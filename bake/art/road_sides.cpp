#include "bake/art/road_sides.h"

#include "bake/art/raster.h"

namespace mapkiln {

std::optional<Sides> apparentRoadSides(const Mesh& tile, Sides expected) {
    constexpr int kSide = 32;
    const Grid<Hit> picture = project(tile, kFromAbove, kSide);
    const auto meanOver = [&](const CellRect& pixels) {
        Vector sum;
        for (const Cell pixel : pixels) {
            sum = sum + (picture[pixel].face != nullptr ? channelsOf(picture[pixel].face->colour) : Vector{});
        }
        return sum * (1.0 / pixels.size.area());
    };
    Vector cornerColour;
    for (const Cell corner :
         {Cell{0, 0}, Cell{kSide - 2, 0}, Cell{0, kSide - 2}, Cell{kSide - 2, kSide - 2}}) {
        cornerColour = cornerColour + meanOver({corner, {2, 2}}) * 0.25;
    }
    constexpr std::array<CellRect, 4> kMiddles{
        {{{10, 0}, {12, 2}}, {{kSide - 2, 10}, {2, 12}}, {{10, kSide - 2}, {12, 2}}, {{0, 10}, {2, 12}}}};
    std::array<double, 4> contrasts{};
    std::transform(kMiddles.begin(), kMiddles.end(), contrasts.begin(),
                   [&](const CellRect& middle) { return length(meanOver(middle) - cornerColour); });
    constexpr double kMinContrast = 0.1;
    const double threshold =
        std::max(*std::max_element(contrasts.begin(), contrasts.end()) * 0.6, kMinContrast);
    Sides sides;
    for (const Compass side : kCompassOrder) {
        if (contrasts[number(side)] > threshold) {
            sides.add(side);
        }
    }
    for (int turns = 0; turns < 4; ++turns, expected = expected.turned()) {
        if ((expected.bits & ~sides.bits) == 0) {
            return expected;
        }
    }
    return std::nullopt;
}

} // namespace mapkiln
