#include "formats/maps/ldtk.h"

#include "formats/io/json_reader.h"
#include "formats/io/named_files.h"
#include "formats/maps/bare_grid.h"
#include "formats/maps/layers.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

JsonValue worldIn(const JsonValue& root, const ImportOptions& options, SourceInfo& source) {
    const std::optional<JsonValue> list = root.find("worlds");
    const std::vector<JsonValue> worlds =
        list && !list->isNull() ? list->items(kMemberLimit) : std::vector<JsonValue>{};
    std::vector<std::string> names;
    for (const JsonValue& world : worlds) {
        if (!options.world && worlds.size() > 1) {
            source.notes.push_back(fmt::format("the first world, {}, is taken; --world picks another",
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

class LevelReader {
public:
    LevelReader(const SourceFile& project, const ImportOptions& options, SourceInfo& source)
        : project_(project), options_(options), source_(source), files_(project.path) {}

    Member read(const JsonValue& level, std::int64_t pixelX, std::int64_t pixelY) {
        const JsonValue layer = wallLayerOf(level);
        const int gridSize = layer["__gridSize"].integer(1);
        if (pixelX % gridSize != 0 || pixelY % gridSize != 0) {
            level.fail(fmt::format("this level is at {},{}, which is not on its layer's grid of {} pixels",
                                   pixelX, pixelY, gridSize));
        }
        const Size size = checkedGridSize(layer["__cWid"].integer(), layer["__cHei"].integer(), project_.path,
                                          level.location());
        kUnpackedCellLimit.check(cells_ += size.area(), project_.path, level.location());
        Tiles tiles(size);
        const std::vector<JsonValue> values = layer["intGridCsv"].items(tiles.size().area());
        auto value = values.begin();
        for (const Cell at : tiles.cells()) {
            tiles[at] = options_.tileOf(value++->integer(0));
        }
        return {pixelX / gridSize, pixelY / gridSize, std::move(tiles)};
    }

private:
    JsonValue wallLayerOf(const JsonValue& level) {
        JsonValue instances = level["layerInstances"];
        if (instances.isNull()) {
            instances = JsonValue::parse(
                files_.read(pathFromUtf8(level["externalRelPath"].string())))["layerInstances"];
            source_.members.push_back(files_.paths().back());
        }
        std::vector<JsonValue> layers;
        std::vector<std::string> names;
        for (const JsonValue& layer : instances.items(kLayerLimit)) {
            if (layer["__type"].string() == "IntGrid") {
                layers.push_back(layer);
                names.push_back(layer["__identifier"].string());
                kLayerNameLimit.check(names.back().size(), project_.path, level.location());
            }
        }
        return layers[chooseLayer(names, options_.layer, project_.path, source_)];
    }

    const SourceFile& project_;
    const ImportOptions& options_;
    SourceInfo& source_;
    NamedFiles files_;
    std::int64_t cells_ = 0;
};

} // namespace

Import readLdtk(const SourceFile& file, const ImportOptions& options) {
    SourceInfo source;
    const JsonValue world = worldIn(JsonValue::parse(file), options, source);
    const std::optional<JsonValue> layoutName = world.find("worldLayout");
    const std::string layout = layoutName && layoutName->isString() ? layoutName->string() : "Free";
    const bool across = layout == "LinearHorizontal";
    const bool down = layout == "LinearVertical";

    LevelReader reader(file, options, source);
    std::vector<Member> members;
    std::int64_t along = 0;
    int elsewhere = 0;
    for (const JsonValue& level : world["levels"].items(kMemberLimit)) {
        if (const std::optional<JsonValue> depth = level.find("worldDepth");
            (depth ? depth->integer() : 0) != options.depth.value_or(0)) {
            ++elsewhere;
        } else if (across || down) {
            // Laid edge to edge in cells, as a level need not be a whole number of them long.
            Member& member = members.emplace_back(reader.read(level, 0, 0));
            (across ? member.x : member.y) = along;
            along += across ? member.tiles.size().width : member.tiles.size().height;
        } else {
            members.push_back(reader.read(level, level["worldX"].integer(), level["worldY"].integer()));
        }
    }
    if (members.empty()) {
        world["levels"].fail(fmt::format("there is no level at depth {}", options.depth.value_or(0)));
    }
    if (elsewhere > 0 && !options.depth) {
        source.notes.push_back(
            fmt::format("levels at other depths are left out ({}); --depth picks one", elsewhere));
    }
    return importGrid({joinMembers(members, options, file.path), source}, options, file.path);
}

} // namespace mapkiln
