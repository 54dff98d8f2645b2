#include "formats/maps/tiled/tmx.h"

#include "formats/io/text_lines.h"
#include "formats/maps/csv_grid.h"
#include "formats/maps/tiled/tile_data.h"
#include "formats/maps/tiled/tiled_setup.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <memory>
#include <sstream>

namespace mapkiln {

namespace {

/// Layers are decoded later, so they share the document.
class TmxFile : public std::enable_shared_from_this<TmxFile> {
public:
    explicit TmxFile(const SourceFile& file) : path_(file.path), text_(file.text()), locations_(text_) {
        // pugixml has no size limit, but each node or attribute needs a `<` or `=`, so count those.
        kXmlMarkLimit.check(
            std::count_if(text_.begin(), text_.end(),
                          [](char character) { return character == '<' || character == '='; }),
            path_);
        // Line ends are left as they are, so that offsets in the tree are offsets in the file.
        const pugi::xml_parse_result parsed = document_.load_buffer(
            text_.data(), text_.size(), pugi::parse_default & ~pugi::parse_eol, pugi::encoding_utf8);
        if (!parsed) {
            throw FileError(path_, locations_.at(parsed.offset),
                            "not valid XML: " + lowerCase(parsed.description()));
        }
    }

    TiledMap read() {
        const pugi::xml_node root = document_.document_element();
        if (std::string_view(root.name()) != "map") {
            fail(root, fmt::format("this is not a Tiled map: it begins with <{}>, not <map>", root.name()));
        }
        TiledMap tiled{path_,
                       locationOf(root),
                       root.attribute("orientation").value(),
                       {std::max(root.attribute("tilewidth").as_int(), 1),
                        std::max(root.attribute("tileheight").as_int(), 1)},
                       root.attribute("infinite").as_bool()};
        for (const pugi::xml_node property : root.child("properties").children("property")) {
            tiled.properties[property.attribute("name").value()] = {property.attribute("value").value(),
                                                                    locationOf(property)};
            kTiledPartLimit.check(tiled.properties.size(), path_, locationOf(property));
        }
        readGroup(root, "", 0, tiled);
        return tiled;
    }

private:
    /// The encoding and compression of a <data>, shared by its chunks.
    struct Packing {
        pugi::xml_node data;
        std::string_view encoding;
        std::string_view compression;
    };

    SourceLocation locationOf(pugi::xml_node node) { return locations_.at(node.offset_debug()); }
    [[noreturn]] void fail(pugi::xml_node node, const std::string& cause) {
        throw FileError(path_, locationOf(node), cause);
    }

    std::int64_t whole(pugi::xml_node node, const char* name) {
        const auto number = numberIn<std::int64_t>(node.attribute(name).value());
        if (!number) {
            fail(node, fmt::format("<{}> needs a whole number for its {}", node.name(), name));
        }
        return *number;
    }

    void readGroup(pugi::xml_node group, const std::string& path, int depth, TiledMap& tiled) {
        kNestingLimit.check(depth, path_, locationOf(group));
        for (const pugi::xml_node child : group.children()) {
            const std::string_view kind = child.name();
            const auto admitted = [&] {
                return tiled.registerLayer(path, child.attribute("name").value(), locationOf(child));
            };
            if (kind == "group") {
                readGroup(child, admitted() + "/", depth + 1, tiled);
            } else if (kind == "layer") {
                tiled.layers.push_back(
                    {admitted(), [self = shared_from_this(), child] { return self->readChunks(child); }});
            } else {
                readObjects(child, tiled);
            }
        }
    }

    void readObjects(pugi::xml_node layer, TiledMap& tiled) {
        for (const pugi::xml_node object : layer.children("object")) {
            const auto real = [&](const char* key) {
                return numberIn<double>(object.attribute(key).value()).value_or(0);
            };
            const pugi::xml_node facing =
                object.child("properties").find_child_by_attribute("name", "facing");
            tiled.addMarker({object.attribute("name").value(), real("x") + real("width") / 2,
                             real("y") + real("height") / 2, facing.attribute("value").value(),
                             locationOf(object)});
        }
    }

    std::vector<TiledMap::Chunk> readChunks(pugi::xml_node layer) {
        const pugi::xml_node data = layer.child("data");
        if (data.empty()) {
            fail(layer, "this layer has no <data>");
        }
        const Packing packing{data, data.attribute("encoding").value(),
                              data.attribute("compression").value()};
        std::vector<TiledMap::Chunk> chunks;
        std::int64_t cells = 0;
        for (const pugi::xml_node chunk : data.children("chunk")) {
            kTiledPartLimit.check(chunks.size() + 1, path_, locationOf(chunk));
            chunks.push_back(checkedChunk(whole(chunk, "x"), whole(chunk, "y"), whole(chunk, "width"),
                                          whole(chunk, "height"), path_, locationOf(chunk), cells));
            readTiles(chunk, packing, chunks.back());
        }
        if (chunks.empty() &&
            (!data.first_child().empty() || !document_.document_element().attribute("infinite").as_bool())) {
            const pugi::xml_node sized =
                layer.attribute("width").empty() ? document_.document_element() : layer;
            chunks.push_back(checkedChunk(0, 0, whole(sized, "width"), whole(sized, "height"), path_,
                                          locationOf(data), cells));
            readTiles(data, packing, chunks.back());
        }
        return chunks;
    }

    void readTile(std::string_view text, SourceLocation location, TiledMap::Chunk& chunk) const {
        const auto number = numberIn<TileValue>(text);
        if (!number) {
            throw FileError(path_, location,
                            fmt::format("'{}' is not the number of a tile", text.substr(0, 20)));
        }
        addTile(chunk, *number, location, path_);
    }

    void readTiles(pugi::xml_node holder, const Packing& packing, TiledMap::Chunk& chunk) {
        const auto& [data, encoding, compression] = packing;
        const std::string_view text = holder.text().get();
        if (encoding == "base64") {
            decodeTiles(chunk, text, compression, path_);
        } else if (encoding == "csv") {
            constexpr std::string_view kBetween = ", \t\r\n";
            const std::size_t offset = holder.text().data().offset_debug();
            for (std::size_t start = text.find_first_not_of(kBetween); start != std::string_view::npos;) {
                const std::size_t end = text.find_first_of(kBetween, start);
                readTile(text.substr(start, end - start), locations_.at(offset + start), chunk);
                start = text.find_first_not_of(kBetween, end);
            }
        } else if (encoding.empty()) {
            for (const pugi::xml_node tile : holder.children("tile")) {
                readTile(tile.attribute("gid").as_string("0"), locationOf(tile), chunk);
            }
        } else {
            fail(data, fmt::format("unknown encoding '{}'; Tiled's are csv and base64", encoding));
        }
    }

    std::filesystem::path path_;
    std::string text_;
    LocationFinder locations_;
    pugi::xml_document document_;
};

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node addElement(pugi::xml_node parent, const char* name, Attributes attributes = {}) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        element.append_attribute(key) = value.c_str();
    }
    return element;
}

} // namespace

TiledMap parseTmx(const SourceFile& file) {
    return std::make_shared<TmxFile>(file)->read();
}

Import readTmx(const SourceFile& file, const ImportOptions& options) {
    return importTiled(parseTmx(file), options);
}

std::string writeTmx(const Map& map) {
    const std::string width = std::to_string(map.geometry().worldSize().width);
    const std::string height = std::to_string(map.geometry().worldSize().height);
    const std::string side = std::to_string(kTiledTileSide);
    const std::vector<TiledMap::Marker> markers = tiledMarkersOf(map);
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
        .text() = fmt::format("\n{}\n", numberRows(map.terrain.tiles(), ",\n")).c_str();

    const pugi::xml_node objects =
        addElement(root, "objectgroup", {{"id", "2"}, {"name", "Starts and nests"}});
    int id = 0;
    for (const TiledMap::Marker& marker : markers) {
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
