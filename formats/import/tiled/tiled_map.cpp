#include "formats/import/tiled/tiled_map.h"

#include "formats/import/tiled/tile_data.h"
#include "formats/import/tiled/tiled_shapes.h"
#include "formats/import/walls/level_walls.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mapkiln {

namespace {

/// The values of a tile set that could not be read, when an option picks tiles by what that set says of them.
struct UnknownTiles {
    TileValue first;
    TileValue end;
    std::string why;
};

std::vector<UnknownTiles> unknownTilesOf(const SourceLevel& level, const ImportOptions& options) {
    std::vector<UnknownTiles> unknown;
    for (auto entry = level.tileSets.begin(); entry != level.tileSets.end(); ++entry) {
        const TileSet& set = *entry->second;
        // A number needs no file, and nor does the name of the file itself.
        const auto needsFile = [&](const std::optional<WallValues>& values) {
            return values && std::ranges::any_of(values->items(), [&](const WallValues::Item& item) {
                       return !item.range && !item.matches({0, set.names});
                   });
        };
        const auto ruleNeedsFile = [&](const ImportRule& rule) {
            return rule.selector.isForTiles && (needsFile(rule.selector.tiles) || rule.usesProperties());
        };
        if (!set.whyUnread.empty() &&
            (needsFile(options.walls) || std::ranges::any_of(options.rules, ruleNeedsFile))) {
            const auto next = std::next(entry);
            unknown.push_back(
                {entry->first, next == level.tileSets.end() ? kTileNumberBits : next->first, set.whyUnread});
        }
    }
    return unknown;
}

/// A tile that may be solid, or a lock, must not be taken for floor.
void requireKnownTiles(const std::vector<Chunk>& chunks, const std::vector<UnknownTiles>& unknown,
                       const std::filesystem::path& file) {
    for (const Chunk& chunk : chunks) {
        for (std::size_t index = 0; !unknown.empty() && index < chunk.tiles.size(); ++index) {
            const TileValue value = chunk.tiles[index] & kTileNumberBits;
            const auto set = std::ranges::upper_bound(unknown, value, {}, &UnknownTiles::end);
            if (value != 0 && set != unknown.end() && value >= set->first) {
                throw FileError(
                    file, index < chunk.locations.size() ? chunk.locations[index] : chunk.location,
                    "the options pick tiles by name, and this tile's set could not be read: " + set->why);
            }
        }
    }
}

class TiledMapReader {
public:
    TiledMapReader(const TiledNode& map, const ImportOptions& options, TiledLibrary& library)
        : map_(map), options_(options),
          library_(library), tileSize_{std::max(map.integer("tilewidth", 1), 1),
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
        library_.enterProjectOf(map_.file());
        level_.properties = library_.types().propertiesOf(map_);
        inherit(level_.properties, library_.types().defaultsOf(map_.text("class").value_or(""), "map"));
        for (const TiledNode& entry : map_.children("tileset", "tilesets", kLayerLimit)) {
            level_.tileSets[entry.integer("firstgid", 1)] = library_.tileSet(entry);
        }
        unknownTiles_ = std::make_shared<const std::vector<UnknownTiles>>(unknownTilesOf(level_, options_));
        readGroup(map_, {SourceLayer::Kind::Art, "", "", tileSize_}, 0);
        level_.numberSharedNames();
        level_.labelObjects();
        return std::move(level_);
    }

private:
    /// Offsets and rotations apply to the picture, whose axes in an isometric map are not the grid's.
    SourcePoint alongGrid(SourcePoint inPicture) const {
        return level_.isIsometric ? alongIsometricGrid(inPicture, tileSize_) : inPicture;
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
                layer.chunks = [node, map = map_, unknown = unknownTiles_] {
                    std::vector<Chunk> chunks = chunksOfLayer(node, map);
                    requireKnownTiles(chunks, *unknown, map.file());
                    return chunks;
                };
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

    /// A template's tile is numbered by the template's own tile set. As in Tiled, the map gains that set if
    /// it lacks it.
    TileValue tileOf(const TiledLibrary::Template& resolved, TileValue tile, const TiledNode& object) {
        if (!resolved.tileSet || tile == 0) {
            return tile;
        }
        auto entry = std::ranges::find_if(
            level_.tileSets, [&](const auto& known) { return known.second == resolved.tileSet; });
        if (entry == level_.tileSets.end()) {
            constexpr std::int64_t kRoomForUnknownCount = 1 << 16;
            std::int64_t first = 1;
            if (!level_.tileSets.empty()) {
                const auto& [lastFirst, last] = *level_.tileSets.rbegin();
                first =
                    lastFirst + (last->tileCount > 0 ? std::int64_t{last->tileCount} : kRoomForUnknownCount);
            }
            if (first + (tile & kTileNumberBits) >= kTileNumberBits) {
                object.fail("the map has no tile numbers left for the tile set of this object's template");
            }
            kLayerLimit.check(level_.tileSets.size() + 1, level_.file, object.location());
            entry = level_.tileSets.emplace(static_cast<TileValue>(first), resolved.tileSet).first;
        }
        return tile - resolved.firstTile + entry->first;
    }

    /// Rules would pass over a door whose class or key is in the unread file, and the proof would pass.
    void reportUnread(const SourceObject& object, std::string_view part, const std::string& why) {
        if (why.empty()) {
            return;
        }
        if (!options_.rules.empty()) {
            throw FileError(
                level_.file, object.location,
                fmt::format("the rules cannot be applied to this object without its {}: {}", part, why));
        }
        library_.note(
            fmt::format("a {} could not be read, so its objects lack what they inherit: {}", part, why));
    }

    /// An object's own properties come first, then its template's, its tile's, and its class's defaults.
    void inheritProperties(SourceObject& object) {
        const auto [set, id] = level_.tileOf(object.tile & kTileNumberBits);
        if (set != nullptr) {
            reportUnread(object, "tile set", set->whyUnread);
        }
        const TileSet::Tile* tile = set != nullptr && set->tiles.contains(id) ? &set->tiles.at(id) : nullptr;
        if (tile != nullptr) {
            object.type = object.type.empty() ? tile->type : object.type;
            inherit(object.properties, &tile->properties);
        }
        const SourceProperties* defaults = library_.types().defaultsOf(object.type, "object");
        const bool hasClassOfTile = tile != nullptr && tile->type == object.type;
        inherit(object.properties, defaults == nullptr && hasClassOfTile
                                       ? library_.types().defaultsOf(object.type, "tile")
                                       : defaults);
    }

    SourceObject readObject(const TiledNode& node) {
        const SourceLocation location = node.location();
        TiledLibrary::Template resolved = library_.resolve(node);
        auto& attributes = resolved.attributes;
        SourceObject object{{attributes["name"], attributes["type"], node.text("id").value_or(""),
                             std::move(resolved.properties), location}};
        object.tile = tileOf(resolved, numberIn<TileValue>(attributes["gid"]).value_or(0), node);
        reportUnread(object, "template", resolved.whyUnread);
        inheritProperties(object);
        SourcePoint size = sizeOfObject(resolved);
        SourcePoint corner;
        if (object.tile != 0) {
            corner = placeTileObject(object.tile, size);
        }
        const Affine place =
            placementOfObject(node, resolved, level_.isIsometric ? std::optional(tileSize_) : std::nullopt);
        SourceShape outline = localShapeOf(resolved, corner, size).mapped(place);
        object.shape = outline.kind;
        object.corners = std::move(outline.corners);
        object.roundness = outline.roundness;
        if (const auto [set, id] = level_.tileOf(object.tile & kTileNumberBits); set != nullptr) {
            object.picture = placementOfPicture(node, resolved, *set, id, tileSize_, level_.isIsometric);
        }
        object.anchor = place(corner + SourcePoint{size.x / 2, size.y / 2});
        return object;
    }

    /// Returns the north-west corner, relative to the object's position. The tile set says which point of the
    /// picture is at that position, and its drawing offset is scaled with the picture. In an isometric map
    /// the object covers the one cell that the picture stands on.
    SourcePoint placeTileObject(TileValue tile, SourcePoint& size) const {
        const auto [set, id] = level_.tileOf(tile & kTileNumberBits);
        Size own = set != nullptr && !CellRect{{}, set->tileSize}.empty() ? set->tileSize : tileSize_;
        if (const CellRect area = set != nullptr ? set->imageOf(id).area : CellRect{}; !area.empty()) {
            own = area.size;
        }
        size = {size.x == 0 ? own.width : size.x, size.y == 0 ? own.height : size.y};
        const SourcePoint usual{level_.isIsometric ? 0.5 : 0, 1};
        const SourcePoint anchor = set != nullptr ? set->objectAnchor.value_or(usual) : usual;
        const SourcePoint offset = set != nullptr ? set->drawOffset : SourcePoint{};
        const SourcePoint corner{offset.x * size.x / own.width - anchor.x * size.x,
                                 offset.y * size.y / own.height - anchor.y * size.y};
        if (!level_.isIsometric) {
            return corner;
        }
        const SourcePoint foot = alongGrid(corner + SourcePoint{size.x / 2, size.y});
        size = {1.0 * tileSize_.height, 1.0 * tileSize_.height};
        return {foot.x * tileSize_.height / tileSize_.width - size.x, foot.y - size.y};
    }

    const TiledNode& map_;
    const ImportOptions& options_;
    TiledLibrary& library_;
    Size tileSize_;
    SourceLevel level_{map_.file(), map_.location()};
    std::shared_ptr<const std::vector<UnknownTiles>> unknownTiles_;
    int layersAndGroups_ = 0;
    int objects_ = 0;
    std::size_t objectBytes_ = 0;
};

} // namespace

SourcePoint alongIsometricGrid(SourcePoint inPicture, Size tileSize) {
    const double across = inPicture.x / tileSize.width;
    const double down = inPicture.y / tileSize.height;
    return {(down + across) * tileSize.width, (down - across) * tileSize.height};
}

SourceLevel levelOfTiledMap(const TiledNode& map, const ImportOptions& options, TiledLibrary& library) {
    return TiledMapReader(map, options, library).read();
}

void readTmxLevels(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                   const LevelVisitor& visit) {
    TiledLibrary library(file.path, source);
    visit(levelOfTiledMap(TiledNode::parseXml(file), options, library));
}

void readTmjLevels(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                   const LevelVisitor& visit) {
    TiledLibrary library(file.path, source);
    visit(levelOfTiledMap(TiledNode::parseJson(file), options, library));
}

} // namespace mapkiln
