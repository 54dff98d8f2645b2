#include "formats/import/source_formats.h"

#include "bake/base/wording.h"
#include "formats/import/grids/c_map.h"
#include "formats/import/grids/csv_grid.h"
#include "formats/import/grids/moving_ai.h"
#include "formats/import/grids/png_map.h"
#include "formats/import/grids/text_grid.h"
#include "formats/import/grids/tile_arrays.h"
#include "formats/import/ldtk/ldtk.h"
#include "formats/import/rules/bare_grid.h"
#include "formats/import/tiled/tiled_map.h"
#include "formats/import/tiled/tiled_setup.h"
#include "formats/import/tiled/tiled_world.h"
#include "formats/import/tiled/tmj.h"
#include "formats/import/tiled/tmx.h"
#include "formats/import/walls/layer_choice.h"
#include "formats/import/walls/world_walls.h"
#include "formats/io/json_reader.h"
#include "formats/io/named_files.h"

#include <fmt/format.h>

#include <array>

namespace mapkiln {

namespace {

template <LevelReader Read>
SourceWorld readTiled(const SourceFile& file, const ImportOptions& options) {
    return readTiledMap(Read, file, options);
}

template <LevelReader Read>
SourceWorld readWorld(const SourceFile& file, const ImportOptions& options) {
    return wallsOfWorld(Read, file, options);
}

/// For a format that has no layers or values to choose among, and so gives its walls directly.
template <BareGrid (*Read)(const SourceFile&, const ImportOptions&)>
SourceWorld readWalls(const SourceFile& file, const ImportOptions& options) {
    return SourceWorld::of(Read(file, options), file.path);
}

} // namespace

std::span<const MapFormat> sourceFormats() {
    constexpr MapFormat::Has kLayers{.values = true, .layers = true};
    static const std::array kFormats{
        MapFormat{"Text grid",
                  {".txt"},
                  {.values = true},
                  readTextWorld,
                  readTextLevel,
                  writeTextMap,
                  lostInBareGrid},
        MapFormat{
            "CSV", {".csv"}, {.values = true}, readTextWorld, readTextLevel, writeCsvMap, lostInBareGrid},
        MapFormat{"C source",
                  {".c"},
                  {.values = true, .gaps = true},
                  readWalls<readCMap>,
                  nullptr,
                  writeCMap,
                  lostInCMap},
        MapFormat{"Tile arrays",
                  {".cpp", ".h", ".cc", ".hpp"},
                  {.values = true, .gaps = true},
                  readWalls<readCMap>,
                  nullptr,
                  writeTileArrays,
                  lostInTileArrays},
        MapFormat{"Tiled TMX",
                  {".tmx"},
                  kLayers,
                  readTiled<readTmxLevels>,
                  readTmxLevels,
                  writeTmx,
                  lostInTiled,
                  kTiledTilesetImage,
                  tiledTilesetPng},
        MapFormat{"Tiled TMJ",
                  {".tmj"},
                  kLayers,
                  readTiled<readTmjLevels>,
                  readTmjLevels,
                  writeTmj,
                  lostInTiled,
                  kTiledTilesetImage,
                  tiledTilesetPng},
        MapFormat{"Tiled world",
                  {".world"},
                  {.values = true, .layers = true, .gaps = true},
                  readWorld<readTiledWorldLevels>,
                  readTiledWorldLevels},
        MapFormat{"LDtk project",
                  {".ldtk"},
                  {.values = true, .layers = true, .gaps = true, .worlds = true},
                  readWorld<readLdtkLevels>,
                  readLdtkLevels},
        MapFormat{
            "Moving AI map", {".map"}, {}, readWalls<readMovingAi>, nullptr, writeMovingAi, lostInBareGrid},
        MapFormat{"PNG picture", {".png"}, {}, readWalls<readPngMap>, nullptr, writePngMap, lostInBareGrid},
    };
    return kFormats;
}

namespace {

constexpr std::string_view kKindsRead = "Mapkiln reads its own maps, Tiled (.tmx, .tmj, .world), LDtk "
                                        "(.ldtk), CSV, text grids, PNG, Moving AI and C arrays";

constexpr std::string_view kNativeEnding = ".kiln.json";

/// An error that already lists the kinds of file that can be read.
class UnknownKind : public FileError {
public:
    using FileError::FileError;
};

std::string_view extensionForJson(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    if (root.isObject() && !root.find("format")) {
        for (const auto& [key, extension] : {std::pair("layers", ".tmj"), std::pair("levels", ".ldtk"),
                                             std::pair("maps", ".world"), std::pair("patterns", ".world")}) {
            if (root.find(key)) {
                return extension;
            }
        }
        if (!root.find("screens")) {
            throw UnknownKind(file.path, root.location(),
                              "this JSON is not a map that can be read; " + std::string(kKindsRead));
        }
    }
    return kNativeEnding;
}

/// Git passes a merge driver files with no extension.
std::string_view extensionForContents(const SourceFile& file) {
    if (file.bytes.starts_with("\x89PNG")) {
        return ".png";
    }
    const std::string_view text = TextSpan{file.text(), {}}.trimmed(" \t\r\n").text;
    if (text.starts_with('{')) {
        return extensionForJson(file);
    }
    if (text.starts_with('<')) {
        return ".tmx";
    }
    if (text.starts_with("type ")) {
        return ".map";
    }
    if (text.find('{') != std::string_view::npos) {
        return ".c";
    }
    return text.find(',') == std::string_view::npos ? ".txt" : ".csv";
}

bool isTiledMap(const MapFormat& format) {
    return format.readLevels == readTmxLevels || format.readLevels == readTmjLevels;
}

/// A file whose kind was only guessed, and then fails to read, is probably of another kind altogether.
auto explainingKinds(const SourceFile& file, auto read) {
    try {
        return read();
    } catch (const UnknownLayer&) {
        throw;
    } catch (const UnknownKind&) {
        throw;
    } catch (const FileError& error) {
        const std::string name = toUtf8(file.path.filename());
        if (formatForExtension(sourceFormats(), name) != nullptr || lowerCase(name).ends_with(".json") ||
            !file.path.has_extension()) {
            throw;
        }
        throw UnknownKind(pathFromUtf8(error.where()),
                          fmt::format("{}. If it is not a map of these kinds, export it as one: {}",
                                      error.cause(), kKindsRead));
    }
}

SourceWorld readOneWorld(const SourceFile& file, const ImportOptions& options,
                         TiledLibrary* library = nullptr) {
    const MapFormat* found = sourceFormatOf(file);
    if (found == nullptr) {
        throw FileError(file.path, "a Mapkiln map cannot be the source of another; export it to Tiled first");
    }
    const MapFormat& format = *found;
    if (options.walls && format.has.values && !format.has.layers &&
        !std::ranges::all_of(options.walls->items(), &WallValues::Item::isStoredNumber)) {
        throw FileError(
            file.path,
            fmt::format(
                "its values have no names, so --walls takes only numbers and ranges, such as 1,5-9, not '{}'",
                options.walls->text()));
    }
    SourceWorld world = library != nullptr && isTiledMap(format)
                            ? readTiledMap(levelReaderOf(format, *library), file, options)
                            : format.read(file, options);
    world.sizeClue = format.has.layers ? SizeClue::None : world.sizeClue;
    world.source.sources = {file.path};
    world.source.options = options;
    world.source.options.cache.reset();
    world.source.digests[file.path] = digestOf(file.bytes);
    noteIgnoredOptions(format, options, world.source);
    return world;
}

void layOver(SourceWorld& world, const SourceFile& file, ImportOptions options) {
    options.isOneOfMany = false;
    BareGrid over = packed(readOneWorld(file, options), file.path);
    const CellRect under = world.bounds();
    if (over.tiles.size() != under.size) {
        throw FileError(file.path, fmt::format("this grid is {}, and the one that it is laid over is {}",
                                               toString(over.tiles.size()), toString(under.size)));
    }
    if (world.overlays.empty()) {
        world.overlays.push_back({Tiles(under.size), under.origin});
    }
    Tiles& tiles = world.overlays.front().tiles;
    for (const Cell cell : tiles.cells()) {
        tiles[cell] = std::max(tiles[cell], over.tiles[cell]);
    }
    addFences(over.fences, tiles.cells(), tiles.size(), world.overlays.front().fences);
    std::erase_if(over.source.notes,
                  [&](const ImportNote& note) { return std::ranges::count(world.source.notes, note) > 0; });
    world.source.absorb(over.source, toUtf8(file.path.filename()) + ": ");
}

} // namespace

void noteIgnoredOptions(const MapFormat& format, const ImportOptions& options, SourceInfo& source) {
    const auto noteIgnored = [&](bool isIgnored, std::string_view option) {
        if (isIgnored) {
            source.note(fmt::format("{} has no effect for this format ({})", option, format.name));
        }
    };
    noteIgnored(!options.layers.empty() && !format.has.layers, "--layer");
    noteIgnored(options.walls && !format.has.values, "--walls");
    noteIgnored(options.gaps && !format.has.gaps, "--gaps");
    noteIgnored(!options.rules.empty() && format.isNative(), "--rule");
    noteIgnored(!options.warpTables.empty() && format.isNative(), "--warps");
    noteIgnored(!options.with.empty() && format.isNative(), "--with");
    noteIgnored((options.world || options.depth) && !format.has.worlds,
                options.world ? "--world" : "--depth");
}

const MapFormat* formatForExtension(std::span<const MapFormat> formats, std::string_view name) {
    for (const MapFormat& format : formats) {
        for (const std::string_view extension : format.endings) {
            if (lowerCase(name).ends_with(extension)) {
                return &format;
            }
        }
    }
    return nullptr;
}

const MapFormat* sourceFormatOf(const SourceFile& file) {
    const std::string name = lowerCase(toUtf8(file.path.filename()));
    if (const MapFormat* format = formatForExtension(sourceFormats(), name);
        format != nullptr || name.ends_with(kNativeEnding)) {
        return format;
    }
    return formatForExtension(sourceFormats(), explainingKinds(file, [&] {
                                  return name.ends_with(".json") ? extensionForJson(file)
                                                                 : extensionForContents(file);
                              }));
}

AnyLevelReader levelReaderOf(const MapFormat& format, TiledLibrary& library) {
    if (!isTiledMap(format)) {
        return format.readLevels;
    }
    const auto parse = format.readLevels == readTmxLevels ? TiledNode::parseXml : TiledNode::parseJson;
    return [parse, &library](const SourceFile& file, const ImportOptions& options, SourceInfo& /*source*/,
                             const LevelVisitor& visit) {
        visit(levelOfTiledMap(parse(file), options, library));
    };
}

SourceWorld readSourceWorld(const SourceFile& file, const ImportOptions& options, TiledLibrary* library) {
    SourceWorld world = explainingKinds(file, [&] { return readOneWorld(file, options, library); });
    NamedFiles files(file.path);
    for (const std::filesystem::path& path : options.with) {
        layOver(world, files.readAt(path), options);
    }
    return world;
}

} // namespace mapkiln
