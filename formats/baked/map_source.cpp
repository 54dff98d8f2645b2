#include "formats/baked/map_source.h"

#include "formats/maps/text_grid.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

constexpr std::string_view kBanner =
    "/* Baked by Mapkiln. Edit the map and bake again; changes made here are lost. */\n";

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

std::string tankCombatSource(const Map& map) {
    return fmt::format(R"({0}#include "map.h"

/* A short initialiser would be padded with open floor, without a word from the compiler. */
_Static_assert(N_SCREENS == {1} && GRID_H == {2}, "this map is for {3}");

/* A word for each row of each screen. Bit c is set where column c is a wall. */
const uint32_t GRID_INIT[N_SCREENS * GRID_H] = {{
{4}}};
)",
                       kBanner, map.geometry().screenCount.area(), map.geometry().screenSize.height,
                       map.profile.name, rowWords(map.terrain));
}

std::string roomsHeader(const Geometry& geometry) {
    return fmt::format(R"({0}#ifndef MAP_DATA_H
#define MAP_DATA_H

#include <stdint.h>

#define MAP_SCREENS_X {1}
#define MAP_SCREENS_Y {2}
#define MAP_SCREEN_W {3}
#define MAP_SCREEN_H {4}
#define MAP_WRAPS {5}

#ifdef __cplusplus
extern "C" {{
#endif

/* A word for each row of each screen, the screens in reading order. Bit c is set where column c is a wall. */
extern const uint32_t MAP_WALLS[MAP_SCREENS_X * MAP_SCREENS_Y * MAP_SCREEN_H];

#ifdef __cplusplus
}}
#endif

#endif
)",
                       kBanner, geometry.screenCount.width, geometry.screenCount.height,
                       geometry.screenSize.width, geometry.screenSize.height, geometry.wraps ? 1 : 0);
}

std::string roomsSource(const Terrain& terrain) {
    return fmt::format(R"({0}#include "map_data.h"

const uint32_t MAP_WALLS[MAP_SCREENS_X * MAP_SCREENS_Y * MAP_SCREEN_H] = {{
{1}}};
)",
                       kBanner, rowWords(terrain));
}

} // namespace

std::vector<BakedFile> emitMapSource(const Baker& baked) {
    const Map& map = baked.map();
    if (map.profile.isTankCombat) {
        return {{"map_data.c", tankCombatSource(map)}};
    }
    return {{"map_data.c", roomsSource(map.terrain)}, {"map_data.h", roomsHeader(map.geometry())}};
}

} // namespace mapkiln
