#include "formats/baked/map_source.h"

#include "formats/baked/c_text.h"
#include "formats/import/grids/row_words.h"
#include "formats/io/text_lines.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

/// C promises to tell macros apart by this many characters, and cc65 reads no more.
constexpr std::size_t kSignificantCharacters = 63;

/// A checksum of the whole name, and then as much of the name's end as fits in `room` characters.
std::string shortenedName(std::string_view name, std::size_t room) {
    const std::string checksum =
        fmt::format("{:08X}_", crc32_z(0, reinterpret_cast<const Bytef*>(name.data()), name.size()));
    return checksum + std::string(name.substr(name.size() - (room - checksum.size())));
}

std::string levelMacros(const std::string& name, Cell corner, std::size_t prefixLength) {
    const auto define = [&](const std::string& as) {
        return fmt::format("#define $_AT_{0}_X ({1})\n#define $_AT_{0}_Y ({2})\n", as, corner.x, corner.y);
    };
    const std::size_t room = kSignificantCharacters - std::min(prefixLength, kMaxPortablePrefix) -
                             std::string_view("_AT__X").size();
    return name.size() <= room
               ? define(name)
               : fmt::format("{}#ifndef __CC65__ /* which cannot tell these two names apart */\n{}#endif\n",
                             define(shortenedName(name, room)), define(name));
}

/// Says where the source's own cells are in the baked world.
std::string originMacros(const Packing& packing, std::size_t prefixLength) {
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
        text += levelMacros(name, part.worldCell({}), prefixLength);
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
        c.header("map_data", CWriter::geometryMacros(geometry) +
                                 originMacros(map.settings.packing, c.prefix().size()) + R"(
/* A word for each row of each screen. Bit c is set where column c is a wall. */
extern const uint32_t $_WALLS[$_SCREENS * $_SCREEN_H];
)")};
    files.front().tables = {walls};
    return files;
}

} // namespace mapkiln
