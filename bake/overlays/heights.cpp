#include "bake/overlays/overlay.h"
#include "bake/overlays/palette.h"

#include <fmt/format.h>

namespace mapkiln {

Drawing drawHeights(const Baker& baked, std::optional<Cell> /*focus*/) {
    const Map& map = baked.map();
    const HeightMap heightMap = map.heightMap();
    // The colour jumps at the high-ground threshold, because the score does too.
    const auto colourOf = [&](Metres height) {
        return ramp(height + (height >= heightMap.highGround.from ? 16 : 0), kMaxHeight + 16);
    };
    Drawing drawing(map.geometry());
    for (const Cell cell : map.geometry().cells()) {
        if (heightMap.at(cell) > 0) {
            drawing.tints[cell] =
                colourOf(heightMap.at(cell)).withAlpha(map.terrain[cell] == Tile::Open ? 225 : 70);
        }
    }
    drawing.legend = {{colourOf(1), "1 m"},
                      {colourOf(heightMap.highGround.from),
                       fmt::format("{} m or higher: counts {} times as territory", heightMap.highGround.from,
                                   heightMap.highGround.percent / 100.0)},
                      {colourOf(kMaxHeight), fmt::format("{} m", kMaxHeight)}};
    return drawing;
}

} // namespace mapkiln
