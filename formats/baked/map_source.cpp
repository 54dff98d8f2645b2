#include "formats/baked/map_source.h"

#include "formats/baked/c_text.h"
#include "formats/import/grids/row_words.h"
#include "formats/io/text_lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

/// Says where the source's own cells are in the baked world.
std::string originMacros(const Packing& packing) {
    if (packing.levels().empty()) {
        return "";
    }
    std::string text = fmt::format("\n/* The cell of the source's world that is 0,0 here. */\n#define "
                                   "$_ORIGIN_X ({})\n#define $_ORIGIN_Y ({})\n"
                                   "\n/* Add these to a cell of that map or level to get its cell here. */\n",
                                   packing.origin().x, packing.origin().y);
    std::set<std::string> used;
    for (const PackedLevel& part : packing.levels()) {
        std::string name = upperCase(part.name());
        std::ranges::replace_if(
            name,
            [](char character) {
                return (character < 'A' || character > 'Z') && (character < '0' || character > '9');
            },
            '_');
        while (!used.insert(name).second) {
            name += fmt::format("_{}", used.size());
        }
        text += fmt::format("#define $_AT_{0}_X ({1})\n#define $_AT_{0}_Y ({2})\n", name,
                            part.worldCell({}).x, part.worldCell({}).y);
    }
    return text;
}

} // namespace

std::vector<BakedFile> emitMapSource(const BakeInputs& inputs) {
    const Map& map = inputs.baked.map();
    const Geometry& geometry = map.geometry();
    const BakedFile::Table walls{"walls", sizeof(std::uint32_t) * geometry.screenCount.area() *
                                              geometry.screenSize.height};
    if (inputs.request.isForStockGame(map)) {
        return {{"map_data.c", stockMapSource(map), {walls}}};
    }
    const CWriter c(inputs.request);
    std::vector<BakedFile> files{
        c.source(
            "map_data",
            fmt::format(
                R"(MAPKILN_STATIC_ASSERT($_SCREENS_X == {} && $_SCREENS_Y == {} && $_SCREEN_W == {} && $_SCREEN_H == {} && $_WRAPS == {:d},
                      "the header is this map's");

const uint32_t $_WALLS[$_SCREENS * $_SCREEN_H] = {{
{}}};
)",
                geometry.screenCount.width, geometry.screenCount.height, geometry.screenSize.width,
                geometry.screenSize.height, geometry.wraps, rowWords(map.terrain))),
        c.header("map_data", CWriter::geometryMacros(geometry) + originMacros(map.settings.packing) + R"(
/* A word for each row of each screen. Bit c is set where column c is a wall. */
extern const uint32_t $_WALLS[$_SCREENS * $_SCREEN_H];
)")};
    files.front().tables = {walls};
    return files;
}

} // namespace mapkiln
