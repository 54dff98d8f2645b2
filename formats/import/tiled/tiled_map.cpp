#include "formats/import/tiled/tiled_map.h"

#include "formats/import/tiled/tile_data.h"
#include "formats/import/walls/level_walls.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

namespace mapkiln {

namespace {

/// Turns clockwise about 0,0. Right angles are exact, so that edges stay on cell boundaries.
SourcePoint rotated(SourcePoint point, double degrees) {
    const auto exact = [](double value) { return std::round(value * 1e12) / 1e12; };
    const double cosine = exact(std::cos(degrees * std::numbers::pi / 180));
    const double sine = exact(std::sin(degrees * std::numbers::pi / 180));
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

class TiledMapReader {
public:
    TiledMapReader(const TiledNode& map, TiledLibrary& library)
        : map_(map), library_(library), tileSize_{std::max(map.integer("tilewidth", 1), 1),
                                                  std::max(map.integer("tileheight", 1), 1)} {}

    SourceLevel read() && {
        if (map_.json() == nullptr && map_.tag() != "map") {
            map_.fail(fmt::format("this is not a Tiled map: it begins with <{}>, not <map>", map_.tag()));
        }
        const std::string orientation = map_.text("orientation").value_or("");
        if (orientation == "hexagonal" || orientation == "staggered") {
            map_.fail(
                fmt::format("the cells of a {} map do not meet as those of a square grid do", orientation));
        }
        level_.name = toUtf8(map_.file().filename());
        level_.isInfinite = map_.flag("infinite", false);
        level_.isIsometric = orientation == "isometric";
        if (!level_.isInfinite && map_.real("width") && map_.real("height")) {
            level_.size = {*map_.real("width") * tileSize_.width, *map_.real("height") * tileSize_.height};
        }
        level_.properties = map_.properties();
        for (const TiledNode& entry : map_.children("tileset", "tilesets", kLayerLimit)) {
            level_.tileSets[entry.integer("firstgid", 1)] = library_.tileSet(entry);
        }
        readGroup(map_, {SourceLayer::Kind::Art, "", "", tileSize_}, 0);
        level_.numberSharedNames();
        return std::move(level_);
    }

private:
    /// An isometric layer's offset is in the picture's pixels. This gives it along the grid's axes.
    SourcePoint alongGrid(SourcePoint offset) const {
        const double across = offset.x / tileSize_.width;
        const double down = offset.y / tileSize_.height;
        return level_.isIsometric
                   ? SourcePoint{(down + across) * tileSize_.width, (down - across) * tileSize_.height}
                   : offset;
    }

    void readGroup(const TiledNode& group, const SourceLayer& inherited, int depth) {
        kNestingLimit.check(depth, level_.file, group.location());
        for (const TiledNode& node : group.children(nullptr, "layers", kLayerLimit)) {
            const std::string kind =
                node.json() != nullptr ? (*node.json())["type"].string() : std::string(node.tag());
            SourceLayer layer = inherited;
            layer.name += node.text("name").value_or("");
            kLayerLimit.check(++layersAndGroups_, level_.file, node.location());
            kLayerNameLimit.check(layer.name.size(), level_.file, node.location());
            layer.offset = layer.offset +
                           alongGrid({node.real("offsetx").value_or(0), node.real("offsety").value_or(0)});
            layer.isHidden = layer.isHidden || !node.flag("visible", true);
            layer.opacity *= node.real("opacity").value_or(1);
            if (kind == "group") {
                layer.name += '/';
                readGroup(node, layer, depth + 1);
                continue;
            }
            if (kind == "layer" || kind == "tilelayer") {
                layer.kind = SourceLayer::Kind::Cells;
                layer.chunks = [node, map = map_] { return chunksOfLayer(node, map); };
            } else if (kind == "objectgroup") {
                layer.kind = SourceLayer::Kind::Objects;
                readObjects(node, layer);
            } else {
                readImageLayer(node, layer);
            }
            level_.layers.push_back(std::move(layer));
        }
    }

    static void readImageLayer(const TiledNode& node, SourceLayer& layer) {
        const bool isJson = node.json() != nullptr;
        const TiledNode image = isJson ? node : node.child("image").value_or(node);
        const double width = image.real(isJson ? "imagewidth" : "width").value_or(0);
        const double height = image.real(isJson ? "imageheight" : "height").value_or(0);
        if (const std::optional<std::string> name = image.text(isJson ? "image" : "source");
            name && width > 0) {
            const Sprite sprite{{node.file().parent_path() / pathFromUtf8(*name)},
                                {{{0, 0}, {width, 0}, {0, height}}}};
            layer.sprites = [sprite](const SpriteVisitor& visit) { visit(sprite); };
        }
    }

    void readObjects(const TiledNode& node, SourceLayer& layer) {
        for (const TiledNode& object : node.children("object", "objects", kTiledPartLimit)) {
            kTiledPartLimit.check(++objects_, level_.file, object.location());
            kObjectBytesLimit.check(objectBytes_ += bytesOf(layer.objects.emplace_back(readObject(object))),
                                    level_.file, object.location());
        }
    }

    /// A template's tile is numbered by the template's own tile set.
    TileValue tileOf(const TiledLibrary::Template& resolved, TileValue tile) const {
        for (const auto& [first, set] : level_.tileSets) {
            if (resolved.tileSet == set) {
                return tile - resolved.firstTile + first;
            }
        }
        return tile;
    }

    SourceObject readObject(const TiledNode& node) {
        const SourceLocation location = node.location();
        TiledLibrary::Template resolved = library_.resolve(node);
        auto& attributes = resolved.attributes;
        const auto number = [&](const char* key) {
            const double value = numberIn<double>(attributes[key]).value_or(0);
            return std::abs(value) < 1e12 ? value : 0;
        };
        SourceObject object{{attributes["name"],
                             attributes["type"].empty() ? attributes["class"] : attributes["type"],
                             node.text("id").value_or(""), std::move(resolved.properties), location}};
        object.tile = tileOf(resolved, numberIn<TileValue>(attributes["gid"]).value_or(0));
        SourcePoint size{number("width"), number("height")};
        SourcePoint corner;
        if (object.tile != 0) {
            corner = placeTileObject(object, size);
        }
        object.corners = resolved.shape.starts_with("poly")
                             ? std::move(resolved.points)
                             : std::vector{corner, corner + SourcePoint{size.x, 0}, corner + size,
                                           corner + SourcePoint{0, size.y}};
        if (resolved.shape.empty() || resolved.shape == "polygon" || resolved.shape == "ellipse") {
            object.shape =
                resolved.shape == "ellipse" ? SourceObject::Shape::Ellipse : SourceObject::Shape::Polygon;
        }
        // An isometric map's objects count both axes in tile heights.
        const double stretch = level_.isIsometric ? 1.0 * tileSize_.width / tileSize_.height : 1;
        const auto place = [&, at = SourcePoint{node.real("x").value_or(0), node.real("y").value_or(0)},
                            turn = number("rotation")](SourcePoint point) {
            const SourcePoint placed = at + rotated(point, turn);
            return SourcePoint{placed.x * stretch, placed.y};
        };
        std::ranges::transform(object.corners, object.corners.begin(), place);
        object.anchor = place(corner + SourcePoint{size.x / 2, size.y / 2});
        return object;
    }

    /// Returns the north-west corner, relative to the object's position. A tile object hangs from a corner of
    /// its picture.
    SourcePoint placeTileObject(SourceObject& object, SourcePoint& size) const {
        const auto [set, id] = level_.tileOf(object.tile & kTileNumberBits);
        if (set != nullptr && object.type.empty() && set->tiles.contains(id) &&
            !set->tiles.at(id).names.empty()) {
            object.type = set->tiles.at(id).names.front();
        }
        if (level_.isIsometric) {
            size = {1.0 * tileSize_.height, 1.0 * tileSize_.height};
            return {-size.x, -size.y};
        }
        if (size.x == 0 && size.y == 0) {
            const Size own = set != nullptr && set->tileSize.width > 0 ? set->tileSize : tileSize_;
            size = {1.0 * own.width, 1.0 * own.height};
        }
        const SourcePoint anchor =
            set != nullptr && set->objectAnchor ? *set->objectAnchor : SourcePoint{0, 1};
        return {-anchor.x * size.x, -anchor.y * size.y};
    }

    const TiledNode& map_;
    TiledLibrary& library_;
    Size tileSize_;
    SourceLevel level_{map_.file(), map_.location()};
    int layersAndGroups_ = 0;
    int objects_ = 0;
    std::size_t objectBytes_ = 0;
};

} // namespace

SourceLevel levelOfTiledMap(const TiledNode& map, TiledLibrary& library) {
    return TiledMapReader(map, library).read();
}

void readTmxLevels(const SourceFile& file, const ImportOptions& /*options*/, SourceInfo& source,
                   const LevelVisitor& visit) {
    TiledLibrary library(file.path, source);
    visit(levelOfTiledMap(TiledNode::parseXml(file), library));
}

void readTmjLevels(const SourceFile& file, const ImportOptions& /*options*/, SourceInfo& source,
                   const LevelVisitor& visit) {
    TiledLibrary library(file.path, source);
    visit(levelOfTiledMap(TiledNode::parseJson(file), library));
}

} // namespace mapkiln
