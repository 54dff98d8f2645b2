#include "formats/maps/tiled/tmj.h"

#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "formats/maps/csv_grid.h"
#include "formats/maps/tiled/tiled_setup.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

std::string jsonProperty(const std::string& name, const std::string& value) {
    return jsonLine({{"name", jsonQuoted(name)}, {"type", R"("string")"}, {"value", jsonQuoted(value)}});
}

} // namespace

std::string writeTmj(const Map& map) {
    const Tiles tiles = map.unpaddedTiles();
    const std::string width = std::to_string(tiles.size().width);
    const std::string height = std::to_string(tiles.size().height);
    const std::string side = std::to_string(kTiledTileSide);
    std::vector<std::string> properties;
    for (const auto& [name, value] : tiledPropertiesOf(map)) {
        properties.push_back(jsonProperty(name, value));
    }
    std::vector<std::string> objects;
    for (const TiledMarker& marker : tiledMarkersOf(map)) {
        objects.push_back(jsonLine(
            {{"id", std::to_string(objects.size() + 1)},
             {"name", jsonQuoted(marker.name)},
             {"point", "true"},
             {"visible", "true"},
             {"x", fmt::to_string(marker.x)},
             {"y", fmt::to_string(marker.y)},
             {"properties",
              fmt::format("[{}]", marker.facing.empty() ? "" : jsonProperty("facing", marker.facing))}}));
    }
    const auto layer = [](int id, std::string_view name, std::string_view type,
                          std::vector<JsonMember> rest) {
        rest.insert(rest.begin(), {{"id", std::to_string(id)},
                                   {"name", jsonQuoted(name)},
                                   {"type", jsonQuoted(type)},
                                   {"x", "0"},
                                   {"y", "0"},
                                   {"opacity", "1"},
                                   {"visible", "true"}});
        return jsonObject(rest);
    };
    const std::string tileset = jsonLine({{"firstgid", "1"},
                                          {"name", R"("Wall")"},
                                          {"image", jsonQuoted(kTiledTilesetImage)},
                                          {"imagewidth", side},
                                          {"imageheight", side},
                                          {"tilewidth", side},
                                          {"tileheight", side},
                                          {"tilecount", "1"},
                                          {"columns", "1"}});
    return jsonObject({{"type", R"("map")"},
                       {"version", R"("1.8")"},
                       {"orientation", R"("orthogonal")"},
                       {"renderorder", R"("right-down")"},
                       {"width", width},
                       {"height", height},
                       {"tilewidth", side},
                       {"tileheight", side},
                       {"infinite", "false"},
                       {"backgroundcolor", R"("#e9ebef")"},
                       {"nextlayerid", "3"},
                       {"nextobjectid", std::to_string(objects.size() + 1)},
                       {"properties", jsonList(properties)},
                       {"tilesets", jsonList({tileset})},
                       {"layers", jsonList({layer(1, "Walls", "tilelayer",
                                                  {{"width", width},
                                                   {"height", height},
                                                   {"data", jsonList({numberRows(tiles, ",\n")})}}),
                                            layer(2, "Starts and nests", "objectgroup",
                                                  {{"objects", jsonList(objects)}})})}}) +
           '\n';
}

} // namespace mapkiln
