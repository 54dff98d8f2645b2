#include "tests/fuzz/readers.h"

#include "bake/art/fit.h"
#include "bake/art/simplify.h"
#include "bake/baker/baker.h"
#include "formats/import/rules/warp_table.h"
#include "formats/import/source_formats.h"
#include "formats/import/tiled/tile_sets.h"
#include "formats/import/walls/layer_choice.h"
#include "formats/inspect/inspection_report.h"
#include "formats/io/option_text.h"
#include "formats/io/text_lines.h"
#include "formats/io/utf8_path.h"
#include "formats/maps/map_format.h"
#include "formats/models/game_tables.h"
#include "formats/models/model_file.h"
#include "formats/native/kiln_json.h"
#include "formats/native/replay_json.h"
#include "formats/native/stamp_json.h"
#include "formats/native/style_json.h"
#include "formats/territory/stream.h"

#include <algorithm>

namespace mapkiln {

namespace {

void requireTrue(bool isSo, const char* claim) {
    if (!isSo) {
        throw std::logic_error(std::string("it is not so that ") + claim);
    }
}

/// As a person would: with a few options, and then with the layer that a refusal asks for.
Map importAsked(const SourceFile& file) {
    ImportOptions options;
    options.screenSize = file.bytes.size() % 3 == 0 ? std::optional(Size{4, 3}) : std::nullopt;
    options.walls = file.bytes.size() % 4 == 0 ? WallValues::parse("1,5-9") : std::nullopt;
    try {
        return importMap(file, options).map;
    } catch (const UnknownLayer& unknown) {
        options.layers = {unknown.layers().empty() ? "" : unknown.layers().back()};
        return importMap(file, options).map;
    }
}

void inspectMap(const SourceFile& file) {
    const Inspection inspection = inspect(file, {});
    inspectionText(inspection);
    try {
        JsonValue::parse({"report", inspectionJson(inspection)});
    } catch (const FileError& error) {
        throw std::logic_error(std::string("an inspection is not JSON: ") + error.what());
    }
}

/// Tile sets and templates are files of their own, which a map names.
void readTiledPart(const SourceFile& file) {
    SourceInfo source;
    TiledLibrary library(file.path, source);
    const TiledNode root = TiledNode::parse(file);
    library.tileSet(root)->imageOf(7);
    library.resolve(root.child("object").value_or(root));
}

/// A map does not name its project, so the project is read here, and then each of its classes.
void readTiledProject(const SourceFile& file) {
    CustomTypes types;
    const TiledNode root = TiledNode::parseJson(file);
    types.addProject(root);
    for (const TiledNode& type : root.children("", "propertyTypes", kLayerLimit)) {
        types.defaultsOf(type.text("name").value_or(""), "object");
    }
}

void readObjectTypes(const SourceFile& file) {
    CustomTypes types;
    types.addObjectTypes(file);
    types.defaultsOf("Door", "object");
}

void readAndSaveMap(const SourceFile& file) {
    const Map map = importAsked(file);
    // A large world would only slow the search.
    if (map.geometry().worldSize().area() > kTankCombat4x4.geometry.worldSize().area()) {
        return;
    }
    const std::string saved = writeKilnJson(map);
    try {
        requireTrue(writeKilnJson(readKilnJson({file.path, saved}, {}).map) == saved, "a map saves the same");
    } catch (const FileError& error) {
        throw std::logic_error(std::string("a saved map does not open: ") + error.what());
    }
}

/// A rule to a line, applied to a small map that is then checked.
void readAndApplyRules(const SourceFile& file) {
    ImportOptions options{.layers = {"Walls"}};
    try {
        for (const TextSpan& line : split({file.bytes, {}}, '\n')) {
            if (!line.text.empty()) {
                options.set({"rule", std::string(line.text)});
            }
        }
        const Baker baked(importMap(readFile(file.path.parent_path() / "game.tmx"), options).map);
    } catch (const UsageError& error) {
        throw FileError(file.path, error.what());
    } catch (const FileError& error) {
        throw FileError(file.path, error.what());
    }
}

void readAndApplyWarpTable(const SourceFile& file) {
    const SourceFile level = readFile(file.path.parent_path() / "game.tmx");
    const ImportOptions options{.layers = {"Walls"}};
    BareGrid grid = packed(readSourceWorld(level, options), level.path);
    Map map = importMap(level, options).map;
    EntityPlacer placer(grid, file.path, map);
    WarpEndFinder ends(grid);
    addWarpsOfTable(file, grid, placer, ends, map);
    const Baker baked(std::move(map));
}

void readAndFitModel(const SourceFile& file) {
    constexpr int kMaxTriangles = 4;
    ModelSource source(file);
    for (ModelNode& node : readModel(source)) {
        fitToUnitBox(node.model, boundsOf(node.model));
        requireTrue(quantise(simplify(node.model, kMaxTriangles)).size() / 3 <= kMaxTriangles,
                    "a model is simplified to its budget");
    }
}

void readAndSaveStamp(const SourceFile& file) {
    const Piece stamp = readStamp(file);
    requireTrue(readStamp({"saved", writeStamp(stamp)}) == stamp, "a stamp saves the same");
}

void readAndSaveStyle(const SourceFile& file) {
    const Style style = readStyleFile(file);
    requireTrue(readStyleFile({"saved", writeStyleFile(style)}) == style, "a style saves the same");
}

Map smallRooms() {
    Map map = makeMap(kRooms, Terrain({{2, 2}, {4, 3}, true}));
    map.terrain.paste(Tiles({1, 4}, Tile::Wall), {3, 2});
    return map;
}

/// A replay that names nests needs the large world, and is only read. Any other is played too.
void readAndPlayReplay(const SourceFile& file) {
    const bool hasNests = file.bytes.find("nest") != std::string::npos;
    const Map map = hasNests ? makeMap(kTankCombat, Terrain(kTankCombat.geometry)) : smallRooms();
    Replay replay = readReplay(file, map);
    const std::string saved = writeReplay(replay);
    try {
        requireTrue(writeReplay(readReplay({"saved", saved}, map)) == saved, "a replay saves the same");
    } catch (const FileError& error) {
        throw std::logic_error(std::string("a saved replay does not open: ") + error.what());
    }
    if (!hasNests) {
        replay.ticks = std::min<Tick>(replay.ticks, 30);
        Game game(replay.opening.of(map));
        playReplay(game, replay);
    }
}

/// Of the first seconds only, as a few bytes can ask for a day.
std::vector<TerritoryUpdate> firstUpdatesOf(const SourceFile& file) {
    struct Enough : std::exception {};
    std::vector<TerritoryUpdate> updates;
    try {
        playTerritory(smallRooms(), file, [&](const TerritoryUpdate& update) {
            updates.push_back(update);
            if (updates.size() == 3) {
                throw Enough();
            }
        });
    } catch (const Enough&) {
    }
    return updates;
}

void recordAndVerify(const SourceFile& file) {
    const std::vector<TerritoryUpdate> updates = firstUpdatesOf(file);
    SourceFile stream{"recorded", ""};
    for (const TerritoryUpdate& update : updates) {
        stream.bytes += updateLine(update);
    }
    requireTrue(!firstFalseClaim(stream, updates), "what is recorded is true");
}

void verifyStream(const SourceFile& file) {
    static const std::vector<TerritoryUpdate> truth =
        firstUpdatesOf(readFile(MAPKILN_FUZZ_FOLDER "/seeds/paint/lines.jsonl"));
    if (const std::optional<std::string> untruth = firstFalseClaim(file, truth)) {
        requireTrue(untruth->starts_with(toUtf8(file.path)), "a false claim names its file");
        throw FileError(file.path, *untruth);
    }
}

} // namespace

SourceFile Reader::fileOf(std::string_view bytes) const {
    return {std::filesystem::path(MAPKILN_FUZZ_FOLDER) / "parts" / fileName, std::string(bytes)};
}

std::vector<SourceFile> Reader::samples(std::string_view kind) const {
    std::vector<SourceFile> files;
    std::error_code none;
    for (const auto& entry : std::filesystem::directory_iterator(
             std::filesystem::path(MAPKILN_FUZZ_FOLDER) / kind / name, none)) {
        files.push_back(readFile(entry.path()));
    }
    std::sort(files.begin(), files.end(),
              [](const SourceFile& a, const SourceFile& b) { return a.path < b.path; });
    return files;
}

std::span<const Reader> allReaders() {
    static constexpr std::array kReaders{
        Reader{"kiln", "input.kiln.json", readAndSaveMap},
        Reader{"text", "input.csv", readAndSaveMap},
        Reader{"c", "input.c", readAndSaveMap},
        Reader{"tmx", "input.tmx", readAndSaveMap},
        Reader{"tmj", "input.tmj", readAndSaveMap},
        Reader{"world", "input.world", readAndSaveMap},
        Reader{"ldtk", "input.ldtk", readAndSaveMap},
        Reader{"moving-ai", "input.map", readAndSaveMap},
        Reader{"png", "input.png", readAndSaveMap},
        Reader{"no-ending", "input", readAndSaveMap},
        Reader{"link", "input.kiln.json", readAndSaveMap},
        Reader{"rules", "input.txt", readAndApplyRules},
        Reader{"warp-table", "input.csv", readAndApplyWarpTable},
        Reader{"tiled-part", "input.tsx", readTiledPart},
        Reader{"tiled-project", "input.tiled-project", readTiledProject},
        Reader{"object-types", "input.xml", readObjectTypes},
        Reader{"inspect", "input", inspectMap},
        Reader{"mesh-table", "mesh_data.c", [](const SourceFile& file) { readBodyTable(file); }},
        Reader{"obj", "input.obj", readAndFitModel},
        Reader{"gltf", "input.gltf", readAndFitModel},
        Reader{"glb", "input.glb", readAndFitModel},
        Reader{"replay", "input.replay.json", readAndPlayReplay},
        Reader{"stamp", "input.stamp.json", readAndSaveStamp},
        Reader{"style", "input.style.json", readAndSaveStyle},
        Reader{"paint", "input.jsonl", recordAndVerify},
        Reader{"stream", "input.jsonl", verifyStream},
    };
    return kReaders;
}

} // namespace mapkiln
