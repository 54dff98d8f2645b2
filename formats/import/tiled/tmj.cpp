#include "formats/import/tiled/tmj.h"

#include "formats/import/grids/csv_grid.h"
#include "formats/import/tiled/tiled_setup.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

std::string jsonProperty(const TiledProperty& property) {
    return jsonLine({{"name", jsonQuoted(property.name)},
                     {"type", jsonQuoted(property.type)},
                     {"value", property.type == "string" ? jsonQuoted(property.value) : property.value}});
}

std::string jsonOfObject(const TiledObject& object) {
    std::vector<JsonMember> members{{"id", std::to_string(object.id)}, {"name", jsonQuoted(object.name)}};
    if (!object.type.empty()) {
        members.emplace_back("type", jsonQuoted(object.type));
    }
    if (object.size == Size{}) {
        members.emplace_back("point", "true");
    } else {
        members.insert(members.end(), {{"width", std::to_string(object.size.width)},
                                       {"height", std::to_string(object.size.height)}});
    }
    members.insert(members.end(), {{"visible", "true"},
                                   {"x", std::to_string(object.corner.x)},
                                   {"y", std::to_string(object.corner.y)},
                                   {"properties", jsonLineOf(object.properties, jsonProperty)}});
    return jsonLine(members);
}

} // namespace

std::string writeTmj(const Map& map) {
    const Tiles tiles = map.unpaddedTiles();
    const std::string width = std::to_string(tiles.size().width);
    const std::string height = std::to_string(tiles.size().height);
    const std::string side = std::to_string(kTiledTileSide);
    std::vector<std::string> properties;
    for (const auto& [name, value] : tiledPropertiesOf(map)) {
        properties.push_back(jsonProperty({name, "string", value}));
    }
    const std::vector<TiledObject> markers = tiledMarkersOf(map);
    const std::vector<TiledObject> entities = tiledObjectsOf(map.entities, markers.back().id + 1);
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
    std::vector<std::string> layers{
        layer(1, "Walls", "tilelayer",
              {{"width", width}, {"height", height}, {"data", jsonList({numberRows(tiles, ",\n")})}}),
        layer(2, "Starts and nests", "objectgroup", {{"objects", jsonListOf(markers, jsonOfObject)}})};
    if (!entities.empty()) {
        layers.push_back(
            layer(3, "Entities", "objectgroup", {{"objects", jsonListOf(entities, jsonOfObject)}}));
    }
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
                       {"nextlayerid", std::to_string(layers.size() + 1)},
                       {"nextobjectid", std::to_string(markers.size() + entities.size() + 1)},
                       {"properties", jsonList(properties)},
                       {"tilesets", jsonList({tileset})},
                       {"layers", jsonList(layers)}}) +
           '\n';
}

} // namespace mapkiln
