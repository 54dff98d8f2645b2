#include "formats/import/grids/row_words.h"

#include "formats/import/grids/text_grid.h"
#include "formats/io/baked_banner.h"

#include <fmt/core.h>

namespace mapkiln {

std::string rowWords(const Terrain& terrain) {
    const Geometry& geometry = terrain.geometry();
    std::string text;
    for (const Screen screen : geometry.screens()) {
        text += fmt::format("    /* screen {}: column {}, row {} */\n", geometry.number(screen),
                            screen.column, screen.row);
        const Tiles tiles = terrain.copy(geometry.cellsOf(screen));
        for (int y = 0; y < tiles.size().height; ++y) {
            std::uint32_t word = 0;
            for (int x = 0; x < tiles.size().width; ++x) {
                word |= tiles[{x, y}] == Tile::Wall ? 1U << x : 0U;
            }
            text += fmt::format("    0x{:08X}u, /* {} */\n", word, textRow(tiles, y));
        }
    }
    return text;
}

std::string stockMapSource(const Map& map) {
    return fmt::format(R"({0}#include "map.h"

/* A short initialiser would be padded with open floor, without a word from the compiler. */
_Static_assert(N_SCREENS == {1} && GRID_H == {2}, "this map is for {3}");

/* A word for each row of each screen. Bit c is set where column c is a wall. */
const uint32_t GRID_INIT[N_SCREENS * GRID_H] = {{
{4}}};
)",
                       kBakedBanner, map.geometry().screenCount.area(), map.geometry().screenSize.height,
                       map.profile.name, rowWords(map.terrain));
}

} // namespace mapkiln
