#include "bake/map/terrain.h"

#include <cstring>

namespace mapkiln {

void colourTiles(std::span<const Tile> tiles, std::uint32_t open, std::uint32_t wall, std::uint32_t* pixels) {
    std::ranges::transform(tiles, pixels, [=](Tile tile) { return tile == Tile::Wall ? wall : open; });
}

bool Terrain::hasSameRow(const Terrain& other, int y) const {
    return std::memcmp(tiles_.row(y).data(), other.tiles_.row(y).data(), tiles_.size().width) == 0;
}

Tiles Terrain::copy(const CellRect& rect) const {
    Tiles piece(rect.size);
    if (!rect.empty() && geometry_.contains(rect.origin) && geometry_.contains(rect.last())) {
        for (int y = 0; y < rect.size.height; ++y) {
            std::copy_n(&tiles_[rect.origin + Offset{0, y}], rect.size.width, &piece[{0, y}]);
        }
        return piece;
    }
    for (const Cell at : piece.cells()) {
        piece[at] = isWall(rect.origin + Offset{at.x, at.y}) ? Tile::Wall : Tile::Open;
    }
    return piece;
}

void Terrain::paste(const Tiles& tiles, Cell origin) {
    for (const Cell at : tiles.cells()) {
        if (const std::optional<Cell> cell = geometry_.locate(origin + Offset{at.x, at.y})) {
            tiles_[*cell] = tiles[at];
        }
    }
}

Terrain Terrain::screenAlone(Screen screen) const {
    Terrain alone({{1, 1}, geometry_.screenSize, false});
    alone.tiles_ = copy(geometry_.cellsOf(screen));
    return alone;
}

} // namespace mapkiln
