#pragma once

#include "bake/base/cell_line.h"
#include "bake/base/picture.h"
#include "bake/map/terrain.h"

#include <string>

namespace mapkiln {

inline constexpr Colour kPictureInk = Colour::hex(0x14171C);
inline constexpr Colour kPictureWall = Colour::hex(0x8996A6);
inline constexpr Colour kPictureFloor = Colour::hex(0x222932);

/// A software rasteriser. It draws one band of a picture, and reuses `Cell` and `CellRect` for pixel
/// coordinates.
class Raster {
public:
    Raster(const CellRect& band, int scale) : band_(band), picture_(band.size), scale_(scale) {}

    /// Draws over a picture of the band's size.
    Raster(const CellRect& band, int scale, Picture ground)
        : band_(band), picture_(std::move(ground)), scale_(scale) {}

    int scale() const { return scale_; }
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

/// A fence lies along the edge between its cells. It needs pixels of its own, so the smallest scale has none.
void drawFences(const Terrain& terrain, Raster& raster);
/// The borders of the screens, if the scale leaves room for them.
void drawScreenGrid(const Geometry& geometry, Raster& raster);

} // namespace mapkiln
