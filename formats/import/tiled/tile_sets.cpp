#include "formats/import/tiled/tile_sets.h"

#include "formats/import/levels/plain_names.h"
#include "formats/import/tiled/tiled_shapes.h"
#include "formats/io/text_lines.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace mapkiln {

namespace {

ImagePart imageIn(const TiledNode& node) {
    const std::optional<TiledNode> image = node.json() != nullptr ? node : node.child("image");
    const std::optional<std::string> name =
        image ? image->text(node.json() != nullptr ? "image" : "source") : std::nullopt;
    if (!name) {
        return {};
    }
    const std::string clear = image->text("trans").value_or(image->text("transparentcolor").value_or(""));
    return {node.beside(*name), {}, clear.substr(clear.starts_with('#') ? 1 : 0, 8)};
}

TileSet::Tile tileIn(const TiledNode& node, CustomTypes& types) {
    TileSet::Tile tile{{}, {}, imageIn(node)};
    const TiledNode image = node.json() != nullptr ? node : node.child("image").value_or(node);
    const Size whole{image.integer("imagewidth", image.integer("width", 0)),
                     image.integer("imageheight", image.integer("height", 0))};
    tile.image.area = {{node.integer("x", 0), node.integer("y", 0)},
                       {node.integer("width", whole.width), node.integer("height", whole.height)}};
    tile.type = node.className();
    tile.properties = types.propertiesOf(node);
    if (const std::optional<TiledNode> shapes = node.child("objectgroup");
        shapes && !shapes->children("object", "objects", kTiledPartLimit).empty()) {
        tile.solidBecause = "a collision shape";
    }
    return tile;
}

/// Before Tiled 1.2, JSON had tiles, and their properties, in objects keyed by number.
void readKeyedTiles(const TiledNode& node, CustomTypes& types, TileSet& set, const auto& readShapes) {
    for (const std::string_view key : {"tiles", "tileproperties"}) {
        const std::optional<JsonValue> object = node.json()->find(key);
        for (const JsonValue& member :
             object && object->isObject() ? object->members() : std::vector<JsonValue>{}) {
            kTiledPartLimit.check(set.tiles.size(), node.file(), member.location());
            TileSet::Tile& tile = set.tiles[numberIn<TileValue>(member.key()).value_or(kTileNumberBits)];
            if (key == "tiles") {
                tile = tileIn(node.with(member), types);
                tile.shapes = readShapes(node.with(member));
            } else {
                tile.properties = types.keyedProperties(node.with(member));
            }
        }
    }
}

std::optional<SourcePoint> anchorNamed(std::string_view alignment) {
    if (alignment == "unspecified") {
        return std::nullopt;
    }
    const auto along = [&](std::string_view low, std::string_view high) {
        return 0.5 - (alignment.find(low) != std::string_view::npos ? 0.5 : 0) +
               (alignment.find(high) != std::string_view::npos ? 0.5 : 0);
    };
    return SourcePoint{along("left", "right"), along("top", "bottom")};
}

std::vector<SourcePoint> pointsIn(const TiledNode& object, const char* shape) {
    std::vector<SourcePoint> points;
    if (object.json() != nullptr) {
        for (const TiledNode& point : object.children("", shape, kTiledPartLimit)) {
            points.push_back({point.real("x").value_or(0), point.real("y").value_or(0)});
        }
        return points;
    }
    const std::string list = object.child(shape)->text("points").value_or("");
    kTiledPartLimit.check(
        std::ranges::count_if(list, [](char character) { return character == ',' || character == ' '; }) / 2,
        object.file(), object.location());
    for (const TextSpan& pair : split({list, {}}, ' ')) {
        const std::vector<TextSpan> numbers = split(pair, ',');
        const auto x = numberIn<double>(numbers.front().text);
        const auto y = numberIn<double>(numbers.back().text);
        if (x && y && std::abs(*x) < 1e12 && std::abs(*y) < 1e12) {
            points.push_back({*x, *y});
        }
    }
    return points;
}

/// As in Tiled, an empty name, class or size leaves the template's in place.
void layOver(const TiledNode& object, CustomTypes& types, TiledLibrary::Template& resolved) {
    for (const std::string key : {"name", "width", "height", "rotation", "gid"}) {
        if (std::string value = object.text(key.c_str()).value_or("");
            !value.empty() && (value != "0" || (key != "width" && key != "height"))) {
            resolved.attributes[key] = std::move(value);
        }
    }
    if (std::string type = object.className(); !type.empty()) {
        resolved.attributes["type"] = std::move(type);
    }
    for (auto& [name, property] : types.propertiesOf(object)) {
        resolved.properties[name] = std::move(property);
    }
    for (const char* shape : {"ellipse", "capsule", "point", "text", "polyline", "polygon"}) {
        if (object.child(shape) && object.text(shape) != "false") {
            resolved.shape = shape;
            resolved.points =
                resolved.shape.starts_with("poly") ? pointsIn(object, shape) : std::vector<SourcePoint>{};
        }
    }
}

} // namespace

SourceFile TiledLibrary::load(const std::filesystem::path& path) {
    SourceFile file = files_.readAt(path);
    source_.addMember(file);
    count(file.bytes.size());
    return file;
}

void TiledLibrary::enterProjectOf(const std::filesystem::path& map) {
    bytes_ -= std::exchange(bytesOfMap_, 0);
    CustomTypes* found = projects_.typesFor(map);
    found = found != nullptr ? found : projects_.typesFor(owner_);
    types_ = found != nullptr ? found : &noTypes_;
}

/// Finds the tile's names and whether it is solid, from its properties and its class's defaults.
void TiledLibrary::resolveTile(TileSet::Tile& tile) {
    if (!tile.type.empty()) {
        tile.names.push_back(tile.type);
    }
    SourceProperties properties = tile.properties;
    if (const SourceProperties* defaults = types_->defaultsOf(tile.type, "tile")) {
        count(bytesOf(*defaults));
        inherit(properties, defaults);
    }
    for (const auto& [name, property] : properties) {
        const std::string member = name.substr(name.rfind('.') + 1);
        if (property.value == "true") {
            tile.names.push_back(name);
        }
        if (property.value == "true" && member != name) {
            tile.names.push_back(member);
        }
        if (marksSolid(member, property.value) || marksSolid(name, property.value) ||
            marksSolid(member, property.stored)) {
            tile.solidBecause = "the property " + name.substr(0, 40);
        }
    }
}

std::vector<SourceShape> TiledLibrary::readShapes(const TiledNode& tile, const TileSet& set) {
    std::vector<SourceShape> shapes;
    const std::optional<TiledNode> group = tile.child("objectgroup");
    for (const TiledNode& node :
         group ? group->children("object", "objects", kTiledPartLimit) : std::vector<TiledNode>{}) {
        Template object;
        // `resolve` would also read the template's tile set, which may be this one.
        if (const std::optional<std::string> name = node.text("template")) {
            const TiledNode root = TiledNode::parse(load(node.beside(*name)));
            layOver(root.child("object").value_or(root), *types_, object);
        }
        layOver(node, *types_, object);
        if (SourceShape shape = collisionShapeOf(node, object, set); shape.kind != SourceShape::Kind::None) {
            count(sizeof(SourceShape) + shape.corners.size() * sizeof(SourcePoint));
            shapes.push_back(std::move(shape));
        }
    }
    return shapes;
}

TileSet TiledLibrary::readTileSet(const TiledNode& node) {
    TileSet set{{node.text("name").value_or("").substr(0, kLayerNameLimit.max)}};
    set.sheet = imageIn(node);
    set.tileSize = {node.integer("tilewidth", 0), node.integer("tileheight", 0)};
    set.margin = node.integer("margin", 0);
    set.spacing = node.integer("spacing", 0);
    const int sheetWidth = node.json() == nullptr && node.child("image")
                               ? node.child("image")->integer("width", 0)
                               : node.integer("imagewidth", 0);
    set.columns = node.integer("columns", (sheetWidth - set.margin + set.spacing) /
                                              std::max(set.tileSize.width + set.spacing, 1));
    set.objectAnchor = anchorNamed(node.text("objectalignment").value_or("unspecified"));
    if (const std::optional<TiledNode> offset = node.child("tileoffset")) {
        set.drawOffset = {offset->real("x").value_or(0), offset->real("y").value_or(0)};
    }
    readTileGeometry(node, set);
    const std::optional<JsonValue> listed =
        node.json() != nullptr ? node.json()->find("tiles") : std::nullopt;
    for (const TiledNode& tile : listed && listed->isObject()
                                     ? std::vector<TiledNode>{}
                                     : node.children("tile", "tiles", kTiledPartLimit)) {
        const TileSet::Tile& read = set.tiles[tile.integer("id", 0)] = tileIn(tile, *types_);
        set.tiles[tile.integer("id", 0)].shapes = readShapes(tile, set);
        count(sizeof(read) + read.image.file.native().size() + bytesOf(read.properties));
    }
    if (node.json() != nullptr) {
        readKeyedTiles(node, *types_, set, [&](const TiledNode& tile) { return readShapes(tile, set); });
    }
    set.tileCount = std::max(node.integer("tilecount", 0), 0);
    for (auto& [id, tile] : set.tiles) {
        resolveTile(tile);
        set.tileCount = set.tileCount == 0 ? 0 : std::max(set.tileCount, (id & kTileNumberBits) + 1);
        set.solidBecause = set.solidBecause.empty() ? tile.solidBecause : set.solidBecause;
    }
    return set;
}

std::shared_ptr<const TileSet> TiledLibrary::tileSet(const TiledNode& entry) {
    const std::optional<std::string> name = entry.text("source");
    if (!name) {
        const std::size_t before = bytes_;
        auto embedded = std::make_shared<const TileSet>(readTileSet(entry));
        bytesOfMap_ += bytes_ - before;
        return embedded;
    }
    const std::filesystem::path path = entry.beside(*name);
    std::shared_ptr<const TileSet>& known = tileSets_[{types_, path}];
    if (!known) {
        count(sizeof(TileSet) + 3 * path.native().size());
        TileSet set;
        try {
            set = readTileSet(TiledNode::parse(load(path)));
        } catch (const FileError& error) {
            set.whyUnread = error.what();
        }
        std::erase(set.names, "");
        if (const std::string stem = toUtf8(path.stem()); set.names.empty() || set.names.front() != stem) {
            set.names.push_back(stem);
        }
        known = std::make_shared<const TileSet>(std::move(set));
    }
    return known;
}

const TiledLibrary::Template& TiledLibrary::templateAt(const std::filesystem::path& path) {
    const auto [entry, isNew] = templates_.try_emplace({types_, path});
    if (isNew) {
        count(sizeof(Template) + 3 * path.native().size());
        try {
            const TiledNode root = TiledNode::parse(load(path));
            layOver(root.child("object").value_or(root), *types_, entry->second);
            count(bytesOf(entry->second.properties) + entry->second.points.size() * sizeof(SourcePoint));
            if (const std::optional<TiledNode> set = root.child("tileset")) {
                entry->second.tileSet = tileSet(*set);
                entry->second.firstTile = set->integer("firstgid", 1);
            }
        } catch (const FileError& error) {
            entry->second.whyUnread = error.what();
        }
    }
    return entry->second;
}

TiledLibrary::Template TiledLibrary::resolve(const TiledNode& object) {
    const std::optional<std::string> name = object.text("template");
    Template resolved = name ? templateAt(object.beside(*name)) : Template{};
    if (object.text("gid")) {
        resolved.tileSet.reset();
    }
    layOver(object, *types_, resolved);
    return resolved;
}

} // namespace mapkiln
