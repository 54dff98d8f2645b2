#include "formats/reports/map_picture.h"

#include "bake/overlays/entity_colours.h"
#include "formats/reports/raster.h"

namespace mapkiln {

namespace {

void drawEntities(const Entities& entities, int scale, Raster& raster) {
    for (const auto& [id, entity] : entities) {
        if (entity.to()) {
            const Cell from = raster.pixelsOf(entity.cells.front()).centre();
            raster.line(from, raster.pixelsOf(*entity.to()).centre() - from, entityColour(entity),
                        std::max(scale / 10, 1));
        }
    }
    for (const auto& [id, entity] : entities) {
        for (const Cell cell : entity.info().affectsPlay ? entity.cells : std::vector<Cell>{}) {
            raster.fill(raster.pixelsOf(cell), entityColour(entity));
            if (const std::optional<Compass> direction = entity.direction()) {
                raster.chevron(cell, *direction, kPictureInk);
            } else {
                raster.drawSign(cell, entity.info().sign);
            }
        }
    }
}

Picture bandOf(const Map& map, const Drawing& drawing, int scale, const CellRect& band) {
    const Geometry& geometry = map.geometry();
    Raster raster(band, scale);
    for (const Cell cell : geometry.cells().within(raster.cellsInBand())) {
        raster.fill(
            raster.pixelsOf(cell),
            (map.terrain[cell] == Tile::Wall ? kPictureWall : kPictureFloor).under(drawing.tints[cell]));
    }
    drawScreenGrid(geometry, raster);
    for (const Cell cell : scale >= 8 ? drawing.arrows.cells().within(raster.cellsInBand()) : CellRect{}) {
        if (drawing.arrows[cell]) {
            raster.chevron(cell, *drawing.arrows[cell], kPictureInk);
        }
    }
    for (const Drawing::Line& line : drawing.lines) {
        raster.line(raster.pixelsOf(line.from).centre(), {line.way.dx * scale, line.way.dy * scale},
                    line.colour, std::max(scale / 4, 1));
    }
    drawEntities(map.entities, scale, raster);
    for (int nest = 0; const Cell cell : map.nests()) {
        raster.fill(raster.pixelsOf(cell).inset(scale / 4), nestColour(nest++));
    }
    const std::vector<Start> starts = map.starts();
    for (std::size_t tank = 0; tank < starts.size(); ++tank) {
        const Start& start = starts[tank];
        raster.fill(raster.pixelsOf(start.cell), kTankColours[tank % kTankColours.size()]);
        if (scale >= 4) {
            raster.chevron(start.cell, start.facing, kPictureInk);
        }
    }
    drawFences(map.terrain, raster);
    for (const Drawing::Label& label : drawing.labels) {
        raster.drawNumber(raster.pixelsOf(label.area).centre(), label.value);
    }
    return std::move(raster).take();
}

} // namespace

int maxScaleFor(const Geometry& geometry) {
    constexpr int kMaxPixels = 8192;
    return std::min(kMaxPixels / std::max(geometry.worldSize().width, geometry.worldSize().height), 64);
}

std::string pngOf(const Map& map, const Drawing& drawing, int scale) {
    const Size world = map.geometry().worldSize();
    return writePng({world.width * scale, world.height * scale},
                    [&](const CellRect& band) { return bandOf(map, drawing, scale, band); });
}

} // namespace mapkiln
