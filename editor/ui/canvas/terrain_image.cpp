#include "editor/ui/canvas/terrain_image.h"

#include "editor/ui/canvas/cell_shapes.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

TerrainImage::TerrainImage(Terrain terrain, Grid<Colour> tints)
    : terrain_(std::move(terrain)), tints_(std::move(tints)), image_(imageOf(terrain_, tints_)) {}

std::vector<CellRect> TerrainImage::update(const Terrain& terrain, Grid<Colour> tints) {
    const bool isRetinted = tints != tints_;
    tints_ = std::move(tints);
    std::vector<CellRect> areas;
    for (int y = 0; y < image_.height(); ++y) {
        if (!isRetinted && terrain.hasSameRow(terrain_, y)) {
            continue;
        }
        std::ranges::copy(terrain.tiles().row(y), terrain_.row(y).begin());
        const QImage row = imageOf(terrain_, tints_, {{0, y}, {image_.width(), 1}});
        addChangesInRow(pixelRow(image_, y), pixelRow(row, 0), y, areas);
        std::copy_n(row.constBits(), row.bytesPerLine(), image_.scanLine(y));
    }
    return areas;
}

} // namespace mapkiln
