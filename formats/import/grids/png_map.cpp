#include "formats/import/grids/png_map.h"

#include "formats/io/png.h"

namespace mapkiln {

BareGrid readPngMap(const SourceFile& file, const ImportOptions& /*options*/) {
    const Picture picture = readPng(file, [&](std::int64_t width, std::int64_t height) {
        return checkedGridSize(width, height, file.path);
    });
    Tiles tiles(picture.size());
    for (const Cell at : tiles.cells()) {
        const Colour seen = Colour::hex(0xFFFFFF).under(picture[at]);
        const int lightness = (299 * seen.red + 587 * seen.green + 114 * seen.blue) / 1000;
        tiles[at] = lightness < 128 ? Tile::Wall : Tile::Open;
    }
    return {std::move(tiles)};
}

std::string writePngMap(const Map& map) {
    Picture picture(map.unpaddedTiles().size());
    for (const Cell at : picture.cells()) {
        picture[at] = Colour::hex(map.terrain[at] == Tile::Wall ? 0x000000 : 0xFFFFFF);
    }
    return writePng(picture);
}

} // namespace mapkiln
