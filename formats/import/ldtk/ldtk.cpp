#include "formats/import/ldtk/ldtk.h"

#include "formats/import/ldtk/ldtk_entities.h"
#include "formats/import/ldtk/ldtk_json.h"
#include "formats/import/ldtk/ldtk_tiles.h"
#include "formats/import/levels/plain_names.h"
#include "formats/import/walls/level_walls.h"
#include "formats/io/json_reader.h"
#include "formats/io/named_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mapkiln::ldtk {

namespace {

void leaveOut(const JsonValue& level, SourceInfo& source) {
    source.levelsLeftOut.insert({textAt(level, "identifier"), textAt(level, "iid")});
}

JsonValue worldIn(const JsonValue& root, const ImportOptions& options, SourceInfo& source) {
    const std::optional<JsonValue> list = root.find("worlds");
    const std::vector<JsonValue> worlds =
        list && !list->isNull() ? list->items(kMemberLimit) : std::vector<JsonValue>{};
    std::vector<std::string> names;
    for (const JsonValue& world : worlds) {
        if (!options.world && worlds.size() > 1) {
            source.note(fmt::format("the first world, {}, is taken; --world picks another",
                                    world["identifier"].dump()));
        }
        if (!options.world || world["identifier"].string() == *options.world) {
            for (const JsonValue& other : worlds) {
                for (const JsonValue& level : other.location() == world.location()
                                                  ? std::vector<JsonValue>{}
                                                  : listAt(other, "levels", kMemberLimit)) {
                    leaveOut(level, source);
                }
            }
            return world;
        }
        names.push_back(world["identifier"].dump());
    }
    if (options.world) {
        root.fail(fmt::format("no world is named {}; the project has {}", jsonQuoted(*options.world),
                              names.empty() ? "only one" : fmt::format("{}", fmt::join(names, ", "))));
    }
    return root;
}

Chunk intGridOf(const JsonValue& layer, const std::filesystem::path& file) {
    if (!layer.find("intGridCsv") && layer.find("intGrid")) {
        layer.fail(
            "this layer is in the form of LDtk before 0.8; open the project in a newer LDtk and save it");
    }
    const Size size =
        checkedGridSize(layer["__cWid"].integer(), layer["__cHei"].integer(), file, layer.location());
    Chunk chunk{{}, size, layer.location()};
    for (const JsonValue& value : layer["intGridCsv"].items(size.area())) {
        chunk.tiles.push_back(value.integer(0, kTileNumberBits));
        chunk.locations.push_back(value.location());
    }
    return chunk;
}

class Project {
public:
    Project(const SourceFile& file, const JsonValue& root, const ImportOptions& options, SourceInfo& source)
        : path_(file.path), options_(options), source_(source), files_(file.path) {
        const std::optional<JsonValue> definitions = givenIn(root, "defs");
        for (const JsonValue& layer :
             definitions ? listAt(*definitions, "layers", kLayerLimit) : std::vector<JsonValue>{}) {
            if (const std::string followed = textAt(layer, "autoSourceLayerDefUid"); !followed.empty()) {
                autoSources_[textAt(layer, "uid")] = followed;
            }
            for (const JsonValue& value : listAt(layer, "intGridValues", kLayerLimit)) {
                if (const std::string name = textAt(value, "identifier");
                    !name.empty() && value.find("value")) {
                    kLayerNameLimit.check(name.size(), path_, value.location());
                    valueNames_[textAt(layer, "identifier")][value["value"].integer(0)] = name;
                }
            }
        }
        for (const JsonValue& set :
             definitions ? listAt(*definitions, "tilesets", kLayerLimit) : std::vector<JsonValue>{}) {
            tileSets_.emplace(textAt(set, "uid"), tileSetOf(set, tileSets_.size(), path_, bytes_));
        }
    }

    SourceLevel read(const JsonValue& entry, std::size_t number) {
        SourceLevel level{path_, entry.location(), textAt(entry, "identifier"), textAt(entry, "iid")};
        level.name = level.name.empty() ? fmt::format("level {}", number) : level.name;
        level.id = level.id.empty() ? level.name : level.id;
        if (entry.find("pxWid")) {
            level.size = {numberAt(entry, "pxWid"), numberAt(entry, "pxHei")};
        }
        JsonValue instances = entry["layerInstances"];
        if (instances.isNull()) {
            const SourceFile own = files_.read(pathFromUtf8(entry["externalRelPath"].string()));
            source_.addMember(own);
            instances = JsonValue::parse(own)["layerInstances"];
            level.file = own.path;
            level.location = instances.location();
        }
        const std::vector<JsonValue> layers = instances.items(kLayerLimit);
        for (const JsonValue& instance : layers) {
            level.layers.push_back(readLayer(instance, level.file));
        }
        const bool hasPlainWalls = std::ranges::any_of(level.layers, plainlyHoldsWalls);
        const bool hasIntGrid =
            std::ranges::count(level.layers, SourceLayer::Kind::Cells, &SourceLayer::kind) > 0;
        for (std::size_t index = 0; index < layers.size(); ++index) {
            SourceLayer& layer = level.layers[index];
            if (layer.kind == SourceLayer::Kind::Cells) {
                layer.wallPictures = [this, instances, grid = layers[index]] {
                    return wallPicturesOf(grid, instances);
                };
            } else if (layer.kind == SourceLayer::Kind::Art &&
                       tilesAreCells(layers[index], hasPlainWalls, hasIntGrid)) {
                takeTilesAsCells(layers[index], layer, level);
            }
        }
        std::reverse(level.layers.begin(), level.layers.end());
        level.numberSharedNames();
        level.labelObjects();
        return level;
    }

private:
    static bool plainlyHoldsWalls(const SourceLayer& layer) {
        if (layer.kind == SourceLayer::Kind::Objects) {
            return isNamedForWalls(layer.name) && !layer.objects.empty();
        }
        return layer.kind == SourceLayer::Kind::Cells &&
               (mentionsWalls(layer.name) || std::ranges::any_of(layer.valueNames, [](const auto& value) {
                    return mentionsWalls(value.second);
                }));
    }

    const NumberedTileSet& tilesOf(const JsonValue& instance) const {
        static const NumberedTileSet kUndefined{1};
        const auto found = tileSets_.find(textAt(instance, "__tilesetDefUid"));
        return found == tileSets_.end() ? kUndefined : found->second;
    }

    /// Whether an option names the layer or, if the layer is painted, a tag of its tiles.
    bool isAskedFor(const std::string& name, const TileSet* painted) const {
        const auto namesTag = [&](const std::optional<WallValues>& values) {
            return values && painted != nullptr && std::ranges::any_of(painted->tiles, [&](const auto& tile) {
                       return values->contains({kTileNumberBits, painted->names, tile.first,
                                                tile.second.names, tile.second.solidBecause});
                   });
        };
        return std::ranges::count(options_.layers, name) > 0 || namesTag(options_.walls) ||
               std::ranges::any_of(options_.rules, [&](const ImportRule& rule) {
                   const Selector& selector = rule.selector;
                   return selector.isForTiles &&
                          (selector.layer ? selector.takesLayer(name) : namesTag(selector.tiles));
               });
    }

    /// A layer of tiles is usually only the picture of an IntGrid. Its tiles are cells if an option asks for
    /// them, or if they were painted and no other layer plainly holds the walls.
    bool tilesAreCells(const JsonValue& instance, bool hasPlainWalls, bool hasIntGrid) {
        const std::string name = textAt(instance, "__identifier");
        const TileSet& set = *tilesOf(instance).set;
        const bool isPainted = textAt(instance, "__type") == "Tiles";
        const auto [asked, isNew] = isAsked_.try_emplace(name);
        if (isNew) {
            kLayerLimit.check(isAsked_.size(), path_, instance.location());
            asked->second = isAskedFor(name, isPainted ? &set : nullptr);
        }
        if (asked->second || !isPainted) {
            return asked->second;
        }
        const bool looksLikeWalls = isNamedForWalls(name) || !set.solidBecause.empty();
        if (looksLikeWalls && hasPlainWalls && options_.layers.empty()) {
            source_.note(
                fmt::format("the tiles of the layer {} are taken for a picture; --layer takes them for walls",
                            jsonQuoted(name)));
        }
        return !hasPlainWalls && (looksLikeWalls || !hasIntGrid);
    }

    void takeTilesAsCells(const JsonValue& instance, SourceLayer& layer, SourceLevel& level) const {
        const NumberedTileSet& tiles = tilesOf(instance);
        layer.kind = SourceLayer::Kind::Cells;
        layer.isWritable = false;
        layer.chunks = [instance, tiles, file = level.file] {
            return std::vector{cellsOfTiles(instance, tiles, file)};
        };
        if (!tiles.set->names.empty()) {
            level.tileSets[tiles.first] = tiles.set;
        }
    }

    std::vector<WallPicture> wallPicturesOf(const JsonValue& grid, const JsonValue& instances) const {
        std::vector<WallPicture> pictures;
        for (const JsonValue& instance : instances.items()) {
            const auto followed = autoSources_.find(textAt(instance, "layerDefUid"));
            if (instance.location() == grid.location() ||
                (followed != autoSources_.end() && followed->second == textAt(grid, "layerDefUid"))) {
                addAutoTiles(instance, pictures);
            }
            addPaintedWalls(instance, *tilesOf(instance).set, pictures);
        }
        return pictures;
    }

    SourceLayer readLayer(const JsonValue& instance, const std::filesystem::path& file) {
        const std::string type = instance["__type"].string();
        SourceLayer layer{SourceLayer::Kind::Art, textAt(instance, "__identifier")};
        kLayerNameLimit.check(layer.name.size(), file, instance.location());
        const int side =
            type == "IntGrid" || instance.find("__gridSize") ? instance["__gridSize"].integer(1) : 1;
        layer.cellSize = {side, side};
        layer.offset = {numberAt(instance, "__pxTotalOffsetX"), numberAt(instance, "__pxTotalOffsetY")};
        layer.isHidden = textAt(instance, "visible") == "false";
        layer.opacity = numberAt(instance, "__opacity", 1);
        if (type == "IntGrid") {
            layer.kind = SourceLayer::Kind::Cells;
            layer.chunks = [instance, file] { return std::vector{intGridOf(instance, file)}; };
            layer.valueNames = valueNames_[layer.name];
            for (const auto& [value, name] : layer.valueNames) {
                kObjectBytesLimit.check(bytes_ += 80 + name.size(), path_);
            }
        } else if (type == "Entities") {
            layer.kind = SourceLayer::Kind::Objects;
            for (const JsonValue& entity : listAt(instance, "entityInstances", kTiledPartLimit)) {
                kTiledPartLimit.check(++objects_, file, entity.location());
                kObjectBytesLimit.check(
                    bytes_ += bytesOf(layer.objects.emplace_back(entityOf(entity, layer))), path_);
            }
        }
        if (const std::string sheet = textAt(instance, "__tilesetRelPath"); !sheet.empty()) {
            const int tileSide = tilesOf(instance).set->tileSize.width;
            layer.sprites = [instance, image = path_.parent_path() / pathFromUtf8(sheet),
                             size = tileSide > 0 ? tileSide : side](const SpriteVisitor& visit) {
                visitTiles(instance, image, size, visit);
            };
        }
        return layer;
    }

    static void visitTiles(const JsonValue& instance, const std::filesystem::path& image, int side,
                           const SpriteVisitor& visit) {
        for (const char* key : {"gridTiles", "autoLayerTiles"}) {
            for (const JsonValue& tile : listAt(instance, key, kJsonValueLimit)) {
                const SourcePoint from = pairAt(tile, "src");
                const SourcePoint to = pairAt(tile, "px");
                const int flips = floorToCell(numberAt(tile, "f"));
                visit({{image, {{floorToCell(from.x), floorToCell(from.y)}, {side, side}}},
                       {to, to + SourcePoint{1.0 * side, 0}, to + SourcePoint{0, 1.0 * side}},
                       (flips & 1) != 0,
                       (flips & 2) != 0,
                       false,
                       numberAt(tile, "a", 1)});
            }
        }
    }

    std::filesystem::path path_;
    const ImportOptions& options_;
    SourceInfo& source_;
    NamedFiles files_;
    std::map<std::string, std::map<TileValue, std::string>> valueNames_;
    /// By uid.
    std::map<std::string, NumberedTileSet> tileSets_;
    /// The uid of the IntGrid that each auto-layer follows, by the auto-layer's uid.
    std::map<std::string, std::string> autoSources_;
    /// By the name of a layer of tiles.
    std::map<std::string, bool> isAsked_;
    std::size_t objects_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace

} // namespace mapkiln::ldtk

namespace mapkiln {

void readLdtkLevels(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                    const LevelVisitor& visit) {
    const JsonValue root = JsonValue::parse(file);
    const JsonValue world = ldtk::worldIn(root, options, source);
    const std::string layout = ldtk::textAt(world, "worldLayout");
    ldtk::Project project(file, root, options, source);
    std::size_t taken = 0;
    int elsewhere = 0;
    for (const JsonValue& entry : world["levels"].items(kMemberLimit)) {
        const int depth = floorToCell(ldtk::numberAt(entry, "worldDepth"));
        if (!options.takesAllDepths && depth != options.depth.value_or(0)) {
            ldtk::leaveOut(entry, source);
            ++elsewhere;
            continue;
        }
        SourceLevel level = project.read(entry, taken++);
        level.depth = depth;
        if (layout.starts_with("Linear")) {
            level.placement = layout == "LinearVertical" ? SourceLevel::Placement::SouthOfLast
                                                         : SourceLevel::Placement::EastOfLast;
        } else {
            level.position = {1.0 * entry["worldX"].integer(), 1.0 * entry["worldY"].integer()};
        }
        visit(level);
    }
    if (taken == 0) {
        world["levels"].fail(fmt::format("there is no level at depth {}", options.depth.value_or(0)));
    }
    if (elsewhere > 0 && !options.depth) {
        source.note(
            fmt::format("levels at other depths are left out ({}); --depth picks one, or all", elsewhere));
    }
}

} // namespace mapkiln
