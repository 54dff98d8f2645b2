#include "formats/review/sprite_painter.h"

#include "formats/io/named_files.h"
#include "formats/io/png_or_jpeg.h"
#include "formats/io/text_lines.h"

#include <cmath>

namespace mapkiln {

namespace {

/// Throws a `FileError` if the file is no PNG or JPEG, or has more pixels than `room`.
Picture decodedTileImage(const ImagePart& part, std::int64_t room) {
    Picture picture = readPngOrJpeg(readRegularFile(part.file), [&](std::int64_t width, std::int64_t height) {
        Limit{room, "pixels left for tile images"}.check(width * height, part.file);
        return Size{static_cast<int>(width), static_cast<int>(height)};
    });
    const std::span<Colour> all(&picture[{0, 0}], picture.size().area());
    if (const auto clear = numberIn<std::uint32_t>(part.clearColour, 16)) {
        std::ranges::replace(all, Colour::hex(*clear), Colour{0, 0, 0, 0});
    }
    return picture;
}

/// The pixel of the image's area that shows at a point of the sprite, which runs from 0 to 1 on both axes.
Cell texelOfSprite(const Sprite& sprite, const CellRect& area, double across, double down) {
    across = sprite.flipsAcross ? 1 - across : across;
    down = sprite.flipsDown ? 1 - down : down;
    if (sprite.flipsDiagonally) {
        std::swap(across, down);
    }
    return area.origin + Offset{std::min(static_cast<int>(across * area.size.width), area.size.width - 1),
                                std::min(static_cast<int>(down * area.size.height), area.size.height - 1)};
}

} // namespace

const Picture& SpritePainter::imageOf(const ImagePart& part) {
    const auto [entry, isNew] = images_.try_emplace({part.file.native(), part.clearColour});
    if (isNew) {
        try {
            entry->second = decodedTileImage(part, kTexturePixelLimit.max - pixels_);
        } catch (const FileError&) {
            entry->second = {};
        }
        pixels_ += entry->second.size().area();
        if (entry->second.cells().empty()) {
            missing_.insert(part.file.lexically_normal());
        }
    }
    return entry->second;
}

bool SpritePainter::paint(const Sprite& sprite, const CellRect& cells, Picture& picture) {
    const int scale = picture.size().width / cells.size.width;
    const auto pixelOf = [&](SourcePoint point) {
        return SourcePoint{(point.x - cells.origin.x) * scale, (point.y - cells.origin.y) * scale};
    };
    const SourcePoint corner = pixelOf(sprite.corners[0]);
    const SourcePoint east = pixelOf(sprite.corners[1]);
    const SourcePoint south = pixelOf(sprite.corners[2]);
    const SourcePoint across{east.x - corner.x, east.y - corner.y};
    const SourcePoint down{south.x - corner.x, south.y - corner.y};
    const auto cellAt = [](SourcePoint point) { return Cell{floorToCell(point.x), floorToCell(point.y)}; };
    const CellRect pixels =
        boundsOf(std::array{cellAt(corner), cellAt(east), cellAt(south), cellAt(east + down)})
            .within(picture.cells());
    if (pixels.empty()) {
        return false;
    }
    const Picture& image = imageOf(sprite.image);
    const CellRect area = sprite.image.area.empty() ? image.cells() : sprite.image.area;
    const double determinant = across.x * down.y - across.y * down.x;
    for (const Cell pixel : image.cells().empty() ? CellRect{} : pixels) {
        const double x = pixel.x + 0.5 - corner.x;
        const double y = pixel.y + 0.5 - corner.y;
        const double u = (x * down.y - y * down.x) / determinant;
        const double v = (y * across.x - x * across.y) / determinant;
        // Written so that the NaN of a sprite with no area draws nothing.
        if (u >= 0 && u < 1 && v >= 0 && v < 1) {
            if (const Cell texel = texelOfSprite(sprite, area, u, v); image.cells().contains(texel)) {
                const double opacity = image[texel].alpha * std::clamp(sprite.opacity, 0.0, 1.0);
                picture[pixel] = picture[pixel].under(image[texel].withAlpha(static_cast<int>(opacity)));
            }
        }
    }
    return !image.cells().empty();
}

} // namespace mapkiln
