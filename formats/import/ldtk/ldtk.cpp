#include "formats/import/ldtk/ldtk.h"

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

namespace mapkiln {

namespace {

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

/// LDtk writes null for what does not apply, and older versions leave it out.
std::optional<JsonValue> givenIn(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> value = object.find(key);
    return value && !value->isNull() ? value : std::nullopt;
}

double numberAt(const JsonValue& object, std::string_view key, double fallback = 0) {
    const std::optional<JsonValue> value = givenIn(object, key);
    return value ? std::clamp(value->real(), -1e12, 1e12) : fallback;
}

std::string textAt(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> value = givenIn(object, key);
    return value ? value->plainText() : "";
}

SourcePoint pairAt(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> value = givenIn(object, key);
    return value ? SourcePoint{std::clamp(value->items(2)[0].real(), -1e12, 1e12),
                               std::clamp(value->items(2)[1].real(), -1e12, 1e12)}
                 : SourcePoint{};
}

std::vector<JsonValue> listAt(const JsonValue& object, std::string_view key, const Limit& limit) {
    const std::optional<JsonValue> value = givenIn(object, key);
    return value ? value->items(limit) : std::vector<JsonValue>{};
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

SourceObject entityOf(const JsonValue& entity, Size cell) {
    SourceObject object{{"", textAt(entity, "__identifier"), textAt(entity, "iid"), {}, entity.location()}};
    for (const JsonValue& field : listAt(entity, "fieldInstances", kTiledPartLimit)) {
        const std::optional<JsonValue> value = givenIn(field, "__value");
        const bool isReference = value && value->isObject() && value->find("entityIid");
        object.properties[textAt(field, "__identifier")] = {
            isReference ? textAt(*value, "entityIid") : textAt(field, "__value"), field.location()};
    }
    const SourcePoint grid = pairAt(entity, "__grid");
    object.anchor = {(grid.x + 0.5) * cell.width, (grid.y + 0.5) * cell.height};
    const SourcePoint size{numberAt(entity, "width", cell.width), numberAt(entity, "height", cell.height)};
    const SourcePoint pivot = pairAt(entity, "__pivot");
    const SourcePoint corner = pairAt(entity, "px") + SourcePoint{-pivot.x * size.x, -pivot.y * size.y};
    object.shape = SourceObject::Shape::Polygon;
    object.corners = {corner, corner + SourcePoint{size.x, 0}, corner + size,
                      corner + SourcePoint{0, size.y}};
    return object;
}

class LdtkProject {
public:
    LdtkProject(const SourceFile& file, const JsonValue& root, SourceInfo& source)
        : path_(file.path), source_(source), files_(file.path) {
        const std::optional<JsonValue> definitions = givenIn(root, "defs");
        for (const JsonValue& layer :
             definitions ? listAt(*definitions, "layers", kLayerLimit) : std::vector<JsonValue>{}) {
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
            tileSides_[textAt(set, "uid")] = numberAt(set, "tileGridSize");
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
        for (const JsonValue& instance : instances.items(kLayerLimit)) {
            level.layers.push_back(readLayer(instance, level.file));
        }
        std::reverse(level.layers.begin(), level.layers.end());
        level.numberSharedNames();
        return level;
    }

private:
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
                    bytes_ += bytesOf(layer.objects.emplace_back(entityOf(entity, layer.cellSize))), path_);
            }
        }
        if (const std::string sheet = textAt(instance, "__tilesetRelPath"); !sheet.empty()) {
            const double tileSide = tileSides_[textAt(instance, "__tilesetDefUid")];
            layer.sprites = [instance, image = path_.parent_path() / pathFromUtf8(sheet),
                             size = tileSide > 0 ? floorToCell(tileSide) : side](const SpriteVisitor& visit) {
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
    SourceInfo& source_;
    NamedFiles files_;
    std::map<std::string, std::map<TileValue, std::string>> valueNames_;
    std::map<std::string, double> tileSides_;
    std::size_t objects_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace

void readLdtkLevels(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                    const LevelVisitor& visit) {
    const JsonValue root = JsonValue::parse(file);
    const JsonValue world = worldIn(root, options, source);
    const std::string layout = textAt(world, "worldLayout");
    LdtkProject project(file, root, source);
    std::size_t taken = 0;
    int elsewhere = 0;
    for (const JsonValue& entry : world["levels"].items(kMemberLimit)) {
        if (numberAt(entry, "worldDepth") != options.depth.value_or(0)) {
            ++elsewhere;
            continue;
        }
        SourceLevel level = project.read(entry, taken++);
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
        source.note(fmt::format("levels at other depths are left out ({}); --depth picks one", elsewhere));
    }
}

} // namespace mapkiln
