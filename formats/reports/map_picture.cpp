#include "formats/reports/map_picture.h"

#include "bake/base/cell_line.h"
#include "bake/overlays/entity_colours.h"
#include "bake/overlays/palette.h"

namespace mapkiln {

namespace {

constexpr Colour kPictureInk = Colour::hex(0x14171C);

/// A software rasteriser. It draws one band of a picture, and reuses `Cell` and `CellRect` for pixel
/// coordinates.
class Raster {
public:
    Raster(const CellRect& band, int scale) : band_(band), picture_(band.size), scale_(scale) {}

    Picture take() && { return std::move(picture_); }

    CellRect pixelsOf(const CellRect& cells) const {
        return {{cells.origin.x * scale_, cells.origin.y * scale_},
                {cells.size.width * scale_, cells.size.height * scale_}};
    }
    CellRect pixelsOf(Cell cell) const { return pixelsOf(CellRect::around(cell, 0)); }

    /// The cells that show in the band, and one more all round, for marks that overlap their neighbours.
    CellRect cellsInBand() const {
        return CellRect::spanning({band_.origin.x / scale_, band_.origin.y / scale_},
                                  {band_.last().x / scale_, band_.last().y / scale_})
            .inset(-1);
    }

    void fill(const CellRect& pixels, Colour colour) {
        const CellRect inBand{Cell{} + (pixels.origin - band_.origin), pixels.size};
        for (const Cell pixel : inBand.within(picture_.cells())) {
            picture_[pixel] = picture_[pixel].under(colour);
        }
    }

    void line(Cell from, Offset offset, Colour colour, int thickness = 1) {
        if (CellRect::spanning(from, from + offset).inset(-thickness).within(band_).empty()) {
            return;
        }
        CellLine walk(from, offset);
        do {
            fill({walk.cell() + Offset{-thickness / 2, -thickness / 2}, {thickness, thickness}}, colour);
        } while (walk.advance());
    }

    void chevron(Cell cell, Compass direction, Colour colour) {
        const Offset ahead = stepToward(direction);
        const int arm = scale_ / 4;
        const Cell tip = pixelsOf(cell).centre() + Offset{ahead.dx * arm / 2, ahead.dy * arm / 2};
        for (const int side : {-1, 1}) {
            line(tip, {arm * (side * ahead.dy - ahead.dx), arm * (side * ahead.dx - ahead.dy)}, colour);
        }
    }

    void drawNumber(Cell middle, int value) {
        // A 3 x 5 bitmap font, with one octal digit for each row.
        constexpr std::array kDigits{075557, 026227, 071747, 071717, 055711,
                                     074717, 074757, 071122, 075757, 075717};
        const std::string digits = std::to_string(value);
        const int dot = std::max(scale_ / 2, 1);
        const int width = (4 * static_cast<int>(digits.size()) - 1) * dot;
        Cell corner = middle + Offset{-width / 2, -5 * dot / 2};
        fill(CellRect{corner, {width, 5 * dot}}.inset(-dot), kPictureInk);
        for (const char digit : digits) {
            for (const Cell at : CellRect{{0, 0}, {3, 5}}) {
                if ((kDigits[digit - '0'] >> (14 - 3 * at.y - at.x) & 1) != 0) {
                    fill({corner + Offset{at.x * dot, at.y * dot}, {dot, dot}}, Colour::hex(0xFFFFFF));
                }
            }
            corner.x += 4 * dot;
        }
    }

    /// A sign of 5 x 5 dots, with one byte for each row.
    void drawSign(Cell cell, std::uint64_t sign) {
        const int dot = scale_ / 6;
        const Cell corner = pixelsOf(cell).centre() + Offset{-5 * dot / 2, -5 * dot / 2};
        for (const Cell at : CellRect{{0, 0}, {5, 5}}) {
            if ((sign >> (8 * (4 - at.y) + 4 - at.x) & 1) != 0) {
                fill({corner + Offset{at.x * dot, at.y * dot}, {dot, dot}}, kPictureInk);
            }
        }
    }

private:
    CellRect band_;
    Picture picture_;
    int scale_;
};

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

/// A fence lies along the edge between its cells. It needs pixels of its own, so the smallest scale has none.
void drawFences(const Terrain& terrain, int scale, Raster& raster) {
    const int thickness = std::max(scale / 5, 1);
    for (const auto [cell, side] : exposedFences(terrain, scale > 1 ? raster.cellsInBand() : CellRect{})) {
        const Cell corner = raster.pixelsOf(cell).origin;
        const int across = scale - (thickness + 1) / 2;
        raster.fill(side == Compass::East ? CellRect{corner + Offset{across, 0}, {thickness, scale}}
                                          : CellRect{corner + Offset{0, across}, {scale, thickness}},
                    kFenceColour);
    }
}

Picture bandOf(const Map& map, const Drawing& drawing, int scale, const CellRect& band) {
    const Geometry& geometry = map.geometry();
    Raster raster(band, scale);
    for (const Cell cell : geometry.cells().within(raster.cellsInBand())) {
        raster.fill(
            raster.pixelsOf(cell),
            Colour::hex(map.terrain[cell] == Tile::Wall ? 0x8996A6 : 0x222932).under(drawing.tints[cell]));
    }
    for (const Screen screen : scale >= 3 ? geometry.screens() : std::vector<Screen>{}) {
        const CellRect pixels = raster.pixelsOf(geometry.cellsOf(screen));
        raster.fill({pixels.origin, {pixels.size.width, 1}}, Colour::hex(0x2A5A86));
        raster.fill({pixels.origin, {1, pixels.size.height}}, Colour::hex(0x2A5A86));
    }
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
    drawFences(map.terrain, scale, raster);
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
