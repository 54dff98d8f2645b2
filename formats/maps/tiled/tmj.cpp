#include "formats/maps/tiled/tmj.h"

#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "formats/maps/csv_grid.h"
#include "formats/maps/tiled/tile_data.h"
#include "formats/maps/tiled/tiled_setup.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

std::string textAt(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> value = object.find(key);
    return value ? value->string() : "";
}

std::map<std::string, TiledMap::Property> propertiesIn(const JsonValue& object) {
    std::map<std::string, TiledMap::Property> properties;
    // Before Tiled 1.2, properties were an object. Mapkiln never writes that form, so it is ignored.
    if (const std::optional<JsonValue> list = object.find("properties"); list && !list->isObject()) {
        for (const JsonValue& property : list->items(kTiledPartLimit)) {
            const JsonValue value = property["value"];
            properties[property["name"].string()] = {value.isString() ? value.string() : value.dump(),
                                                     value.location()};
        }
    }
    return properties;
}

std::vector<TiledMap::Chunk> chunksIn(const JsonValue& layer, const std::filesystem::path& file) {
    const std::optional<JsonValue> list = layer.find("chunks");
    std::vector<TiledMap::Chunk> chunks;
    std::int64_t cells = 0;
    std::optional<std::string> compression;
    for (const JsonValue& holder : list ? list->items(kTiledPartLimit) : std::vector{layer}) {
        const JsonValue data = holder["data"];
        TiledMap::Chunk& chunk = chunks.emplace_back(checkedChunk(
            list ? holder["x"].integer() : 0, list ? holder["y"].integer() : 0, holder["width"].integer(),
            holder["height"].integer(), file, data.location(), cells));
        if (data.isString()) {
            if (!compression) {
                compression = textAt(layer, "compression");
            }
            decodeTiles(chunk, data.string(), *compression, file);
            continue;
        }
        for (const JsonValue& tile : data.items()) {
            addTile(chunk, static_cast<TileValue>(tile.wholeNumber(0, UINT32_MAX)), tile.location(), file);
        }
    }
    return chunks;
}

void readJsonLayers(const JsonValue& group, const std::string& path, TiledMap& tiled) {
    for (const JsonValue& layer : group["layers"].items(kLayerLimit)) {
        const std::string kind = layer["type"].string();
        const std::string name = tiled.registerLayer(path, textAt(layer, "name"), layer.location());
        if (kind == "group") {
            readJsonLayers(layer, name + "/", tiled);
        } else if (kind == "tilelayer") {
            tiled.layers.push_back({name, [layer, file = tiled.file] { return chunksIn(layer, file); }});
        } else if (kind == "objectgroup") {
            for (const JsonValue& object : layer["objects"].items(kTiledPartLimit)) {
                const auto real = [&](std::string_view key) {
                    return object.find(key) ? object[key].real() : 0;
                };
                tiled.addMarker({textAt(object, "name"), real("x") + real("width") / 2,
                                 real("y") + real("height") / 2, propertiesIn(object)["facing"].value,
                                 object.location()});
            }
        }
    }
}

std::string jsonProperty(const std::string& name, const std::string& value) {
    return jsonLine({{"name", jsonQuoted(name)}, {"type", R"("string")"}, {"value", jsonQuoted(value)}});
}

} // namespace

TiledMap parseTmj(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    const auto side = [&](std::string_view key) { return root.find(key) ? root[key].integer(1) : 1; };
    TiledMap tiled{file.path,
                   root.location(),
                   textAt(root, "orientation"),
                   {side("tilewidth"), side("tileheight")},
                   root.find("infinite") && root["infinite"].boolean()};
    tiled.properties = propertiesIn(root);
    readJsonLayers(root, "", tiled);
    return tiled;
}

Import readTmj(const SourceFile& file, const ImportOptions& options) {
    return importTiled(parseTmj(file), options);
}

std::string writeTmj(const Map& map) {
    const std::string width = std::to_string(map.geometry().worldSize().width);
    const std::string height = std::to_string(map.geometry().worldSize().height);
    const std::string side = std::to_string(kTiledTileSide);
    std::vector<std::string> properties;
    for (const auto& [name, value] : tiledPropertiesOf(map)) {
        properties.push_back(jsonProperty(name, value));
    }
    std::vector<std::string> objects;
    for (const TiledMap::Marker& marker : tiledMarkersOf(map)) {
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
    return jsonObject(
               {{"type", R"("map")"},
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
                                            {"data", jsonList({numberRows(map.terrain.tiles(), ",\n")})}}),
                                     layer(2, "Starts and nests", "objectgroup",
                                           {{"objects", jsonList(objects)}})})}}) +
           '\n';
}

} // namespace mapkiln
