#include "formats/maps/tiled/tmx.h"

#include "formats/maps/csv_grid.h"
#include "formats/maps/tiled/tiled_setup.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <memory>
#include <sstream>

namespace mapkiln {

namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node addElement(pugi::xml_node parent, const char* name, Attributes attributes = {}) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        element.append_attribute(key) = value.c_str();
    }
    return element;
}

} // namespace

std::string writeTmx(const Map& map) {
    const Tiles tiles = map.unpaddedTiles();
    const std::string width = std::to_string(tiles.size().width);
    const std::string height = std::to_string(tiles.size().height);
    const std::string side = std::to_string(kTiledTileSide);
    const std::vector<TiledMarker> markers = tiledMarkersOf(map);
    pugi::xml_document document;
    const pugi::xml_node root = addElement(document, "map",
                                           {{"version", "1.8"},
                                            {"orientation", "orthogonal"},
                                            {"renderorder", "right-down"},
                                            {"width", width},
                                            {"height", height},
                                            {"tilewidth", side},
                                            {"tileheight", side},
                                            {"infinite", "0"},
                                            {"backgroundcolor", "#e9ebef"},
                                            {"nextlayerid", "3"},
                                            {"nextobjectid", std::to_string(markers.size() + 1)}});
    const pugi::xml_node properties = addElement(root, "properties");
    for (const auto& [name, value] : tiledPropertiesOf(map)) {
        addElement(properties, "property", {{"name", name}, {"value", value}});
    }
    addElement(addElement(root, "tileset",
                          {{"firstgid", "1"},
                           {"name", "Wall"},
                           {"tilewidth", side},
                           {"tileheight", side},
                           {"tilecount", "1"},
                           {"columns", "1"}}),
               "image", {{"source", kTiledTilesetImage}, {"width", side}, {"height", side}});
    addElement(
        addElement(root, "layer", {{"id", "1"}, {"name", "Walls"}, {"width", width}, {"height", height}}),
        "data", {{"encoding", "csv"}})
        .text() = fmt::format("\n{}\n", numberRows(tiles, ",\n")).c_str();

    const pugi::xml_node objects =
        addElement(root, "objectgroup", {{"id", "2"}, {"name", "Starts and nests"}});
    int id = 0;
    for (const TiledMarker& marker : markers) {
        const pugi::xml_node object = addElement(objects, "object",
                                                 {{"id", std::to_string(++id)},
                                                  {"name", marker.name},
                                                  {"x", fmt::to_string(marker.x)},
                                                  {"y", fmt::to_string(marker.y)}});
        if (!marker.facing.empty()) {
            addElement(addElement(object, "properties"), "property",
                       {{"name", "facing"}, {"value", marker.facing}});
        }
        addElement(object, "point");
    }
    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

} // namespace mapkiln
