#include "formats/import/tiled/tmx.h"

#include "formats/import/grids/csv_grid.h"
#include "formats/import/tiled/tiled_setup.h"
#include "formats/io/json_reader.h"
#include "formats/io/unwritable_map.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <memory>
#include <span>
#include <sstream>

namespace mapkiln {

namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

/// XML 1.0 has no way to write most control characters, U+FFFE or U+FFFF, not even as references.
void requireXmlText(const std::string& text) {
    const auto isControl = [](unsigned char byte) {
        return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    };
    if (std::ranges::any_of(text, isControl) || text.find("\xEF\xBF\xBE") != std::string::npos ||
        text.find("\xEF\xBF\xBF") != std::string::npos) {
        throw UnwritableMap(
            fmt::format("the text {} has a character that XML cannot hold; change the text, or write a .tmj",
                        jsonQuoted(text)));
    }
}

pugi::xml_node addElement(pugi::xml_node parent, const char* name, Attributes attributes = {}) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        requireXmlText(value);
        element.append_attribute(key) = value.c_str();
    }
    return element;
}

void addObjects(pugi::xml_node group, std::span<const TiledObject> objects) {
    for (const TiledObject& object : objects) {
        pugi::xml_node element =
            addElement(group, "object", {{"id", std::to_string(object.id)}, {"name", object.name}});
        if (!object.type.empty()) {
            element.append_attribute("type") = object.type.c_str();
        }
        element.append_attribute("x") = object.corner.x;
        element.append_attribute("y") = object.corner.y;
        const pugi::xml_node list =
            object.properties.empty() ? pugi::xml_node() : addElement(element, "properties");
        for (const auto& [name, type, value] : object.properties) {
            addElement(list, "property",
                       type == "string"
                           ? Attributes{{"name", name}, {"value", value}}
                           : Attributes{{"name", name}, {"type", std::string(type)}, {"value", value}});
        }
        if (object.size == Size{}) {
            addElement(element, "point");
        } else {
            element.append_attribute("width") = object.size.width;
            element.append_attribute("height") = object.size.height;
        }
    }
}

} // namespace

std::string writeTmx(const Map& map) {
    const Tiles tiles = map.unpaddedTiles();
    const std::string width = std::to_string(tiles.size().width);
    const std::string height = std::to_string(tiles.size().height);
    const std::string side = std::to_string(kTiledTileSide);
    const std::vector<TiledObject> markers = tiledMarkersOf(map);
    const std::vector<TiledObject> entities = tiledObjectsOf(map.entities, markers.back().id + 1);
    pugi::xml_document document;
    const pugi::xml_node root =
        addElement(document, "map",
                   {{"version", "1.8"},
                    {"orientation", "orthogonal"},
                    {"renderorder", "right-down"},
                    {"width", width},
                    {"height", height},
                    {"tilewidth", side},
                    {"tileheight", side},
                    {"infinite", "0"},
                    {"backgroundcolor", "#e9ebef"},
                    {"nextlayerid", entities.empty() ? "3" : "4"},
                    {"nextobjectid", std::to_string(markers.size() + entities.size() + 1)}});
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

    addObjects(addElement(root, "objectgroup", {{"id", "2"}, {"name", "Starts and nests"}}), markers);
    if (!entities.empty()) {
        addObjects(addElement(root, "objectgroup", {{"id", "3"}, {"name", "Entities"}}), entities);
    }
    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

} // namespace mapkiln
