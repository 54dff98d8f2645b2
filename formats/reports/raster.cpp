#include "formats/reports/raster.h"

#include "bake/overlays/palette.h"

namespace mapkiln {

void drawFences(const Terrain& terrain, Raster& raster) {
    const int scale = raster.scale();
    const int thickness = std::max(scale / 5, 1);
    for (const auto [cell, side] : exposedFences(terrain, scale > 1 ? raster.cellsInBand() : CellRect{})) {
        const Cell corner = raster.pixelsOf(cell).origin;
        const int across = scale - (thickness + 1) / 2;
        raster.fill(side == Compass::East ? CellRect{corner + Offset{across, 0}, {thickness, scale}}
                                          : CellRect{corner + Offset{0, across}, {scale, thickness}},
                    kFenceColour);
    }
}

void drawScreenGrid(const Geometry& geometry, Raster& raster) {
    for (const Screen screen : raster.scale() >= 3 ? geometry.screens() : std::vector<Screen>{}) {
        const CellRect pixels = raster.pixelsOf(geometry.cellsOf(screen));
        raster.fill({pixels.origin, {pixels.size.width, 1}}, Colour::hex(0x2A5A86));
        raster.fill({pixels.origin, {1, pixels.size.height}}, Colour::hex(0x2A5A86));
    }
}

} // namespace mapkiln
