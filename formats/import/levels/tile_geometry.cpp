#include "formats/import/levels/tile_geometry.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

constexpr TileValue kFlipsAcross = 1U << 31U;
constexpr TileValue kFlipsDown = 1U << 30U;
constexpr TileValue kFlipsDiagonally = 1U << 29U;

} // namespace

SourcePoint pictureSizeOf(const TileSet& set, TileValue id, Size fallback) {
    const auto tile = set.tiles.find(id);
    const bool hasOwnImage = tile != set.tiles.end() && !tile->second.image.file.empty();
    for (const Size size : {hasOwnImage ? tile->second.image.area.size : Size{}, set.tileSize}) {
        if (size.width > 0 && size.height > 0) {
            return {1.0 * size.width, 1.0 * size.height};
        }
    }
    return {1.0 * fallback.width, 1.0 * fallback.height};
}

Affine flipsOf(TileValue stored) {
    const Affine diagonal = (stored & kFlipsDiagonally) != 0 ? Affine{{0, 1}, {1, 0}} : Affine{};
    const Affine across = (stored & kFlipsAcross) != 0 ? Affine{{-1, 0}, {0, 1}, {1, 0}} : Affine{};
    const Affine down = (stored & kFlipsDown) != 0 ? Affine{{1, 0}, {0, -1}, {0, 1}} : Affine{};
    return diagonal.then(across).then(down);
}

Affine placementInCell(const TileSet& set, TileValue id, TileValue stored, Size cellSize, bool isIsometric) {
    const SourcePoint picture = pictureSizeOf(set, id, cellSize);
    const SourcePoint cell{1.0 * cellSize.width, 1.0 * cellSize.height};
    SourcePoint room = set.isDrawnAtGridSize ? cell : picture;
    SourcePoint size = set.keepsAspect ? picture * std::min(room.x / picture.x, room.y / picture.y) : room;
    const SourcePoint offset{set.drawOffset.x * size.x / picture.x, set.drawOffset.y * size.y / picture.y};
    if ((stored & kFlipsDiagonally) != 0) {
        std::swap(room.x, room.y);
        std::swap(size.x, size.y);
    }
    // The picture stands on the south-west corner of the box round its cell.
    const SourcePoint corner{isIsometric ? -cell.x / 2 : 0, cell.y - room.y};
    return flipsOf(stored)
        .then(Affine::scale(size.x, size.y))
        .then(Affine::shift(corner + (room - size) * 0.5 + offset))
        .then(isIsometric ? Affine::isometricToGrid(cellSize) : Affine{});
}

std::vector<SourceShape> shapesOfTile(const TileSet& set, TileValue id, Size fallback) {
    std::vector<SourceShape> shapes;
    if (const auto tile = set.tiles.find(id); tile != set.tiles.end()) {
        const SourcePoint picture = pictureSizeOf(set, id, fallback);
        const Affine toOwn = Affine::shift({0, set.isometricGrid ? picture.y - set.isometricGrid->height : 0})
                                 .then(Affine::scale(1 / picture.x, 1 / picture.y));
        for (const SourceShape& shape : tile->second.shapes) {
            shapes.push_back(shape.mapped(toOwn));
        }
    }
    return shapes;
}

} // namespace mapkiln
