#include "formats/maps/map_format.h"

#include "bake/base/wording.h"
#include "formats/io/json_reader.h"
#include "formats/io/named_files.h"
#include "formats/maps/bare_grid.h"
#include "formats/maps/c_source/c_map.h"
#include "formats/maps/c_source/tile_arrays.h"
#include "formats/maps/csv_grid.h"
#include "formats/maps/kiln_json.h"
#include "formats/maps/ldtk.h"
#include "formats/maps/moving_ai.h"
#include "formats/maps/png_map.h"
#include "formats/maps/text_grid.h"
#include "formats/maps/tiled/tiled_map.h"
#include "formats/maps/tiled/tiled_setup.h"
#include "formats/maps/tiled/tiled_world.h"
#include "formats/maps/tiled/tmj.h"
#include "formats/maps/tiled/tmx.h"
#include "formats/sources/layer_choice.h"
#include "formats/sources/world_walls.h"

#include <fmt/format.h>

#include <array>

namespace mapkiln {

namespace {

template <LevelReader Read>
BareGrid readTiled(const SourceFile& file, const ImportOptions& options) {
    return readTiledGrid(Read, file, options);
}

template <LevelReader Read>
BareGrid readWorld(const SourceFile& file, const ImportOptions& options) {
    return wallsOfWorld(Read, file, options);
}

} // namespace

std::span<const MapFormat> mapFormats() {
    constexpr MapFormat::Has kLayers{.values = true, .layers = true};
    static const std::array kFormats{
        MapFormat{"Mapkiln map",
                  {".kiln.json", ".json"},
                  {},
                  nullptr,
                  nullptr,
                  writeKilnJson,
                  [](const Map& /*map*/) { return std::vector<std::string>(); }},
        MapFormat{"Text grid",
                  {".txt"},
                  {.values = true},
                  readTextGrid,
                  readTextLevel,
                  writeTextMap,
                  lostInBareGrid},
        MapFormat{
            "CSV", {".csv"}, {.values = true}, readTextGrid, readTextLevel, writeCsvMap, lostInBareGrid},
        MapFormat{
            "C source", {".c"}, {.values = true, .gaps = true}, readCMap, nullptr, writeCMap, lostInCMap},
        MapFormat{"Tile arrays",
                  {".cpp", ".h", ".cc", ".hpp"},
                  {.values = true, .gaps = true},
                  readCMap,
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
        MapFormat{"Moving AI map", {".map"}, {}, readMovingAi, nullptr, writeMovingAi, lostInBareGrid},
        MapFormat{"PNG picture", {".png"}, {}, readPngMap, nullptr, writePngMap, lostInBareGrid},
    };
    return kFormats;
}

namespace {

constexpr std::string_view kKindsRead = "Mapkiln reads its own maps, Tiled (.tmx, .tmj, .world), LDtk "
                                        "(.ldtk), CSV, text grids, PNG, Moving AI and C arrays";

const MapFormat* formatForExtension(std::string_view name) {
    for (const MapFormat& format : mapFormats()) {
        for (const std::string_view extension : format.endings) {
            if (lowerCase(name).ends_with(extension)) {
                return &format;
            }
        }
    }
    return nullptr;
}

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
            root.fail("this JSON is not a map that can be read; " + std::string(kKindsRead));
        }
    }
    return ".kiln.json";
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

/// A file whose kind was only guessed, and then fails to read, is probably of another kind altogether.
auto explainingKinds(const SourceFile& file, auto read) {
    try {
        return read();
    } catch (const UnknownLayer&) {
        throw;
    } catch (const FileError& error) {
        const std::string name = toUtf8(file.path.filename());
        if (formatForExtension(name) != nullptr || !file.path.has_extension() ||
            error.cause().ends_with(kKindsRead)) {
            throw;
        }
        throw FileError(pathFromUtf8(error.where()),
                        fmt::format("{}. If it is not a map of these kinds, export it as one: {}",
                                    error.cause(), kKindsRead));
    }
}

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
    noteIgnored(!options.with.empty() && format.isNative(), "--with");
    noteIgnored((options.world || options.depth) && !format.has.worlds,
                options.world ? "--world" : "--depth");
}

BareGrid readOneGrid(const SourceFile& file, const ImportOptions& options) {
    const MapFormat& format = formatOf(file);
    if (format.isNative()) {
        throw FileError(file.path, "a Mapkiln map cannot be the source of another; export it to Tiled first");
    }
    if (options.walls && format.has.values && !format.has.layers &&
        !std::ranges::all_of(options.walls->items(), &WallValues::Item::isStoredNumber)) {
        throw FileError(
            file.path,
            fmt::format(
                "its values have no names, so --walls takes only numbers and ranges, such as 1,5-9, not '{}'",
                options.walls->text()));
    }
    BareGrid grid = format.read(file, options);
    SourceInfo& source = grid.source;
    if (source.origins.empty()) {
        source.layout.parts = {
            {toUtf8(file.path.filename()), toUtf8(file.path.filename()), grid.tiles.cells()}};
        source.origins = {{file.path}};
    }
    source.sources = {file.path};
    source.options = options;
    source.digests[file.path] = digestOf(file.bytes);
    noteIgnoredOptions(format, options, source);
    return grid;
}

void layOver(BareGrid& grid, const SourceFile& file, const ImportOptions& options) {
    const BareGrid over = readOneGrid(file, options);
    if (over.tiles.size() != grid.tiles.size()) {
        throw FileError(file.path, fmt::format("this grid is {}, and the one that it is laid over is {}",
                                               toString(over.tiles.size()), toString(grid.tiles.size())));
    }
    for (const Cell cell : grid.tiles.cells()) {
        grid.tiles[cell] = std::max(grid.tiles[cell], over.tiles[cell]);
    }
    SourceInfo told = over.source;
    std::erase_if(told.notes,
                  [&](const std::string& note) { return std::ranges::count(grid.source.notes, note) > 0; });
    grid.source.absorb(told, toUtf8(file.path.filename()) + ": ");
}

} // namespace

const MapFormat& formatOf(const SourceFile& file) {
    const std::string name = lowerCase(toUtf8(file.path.filename()));
    if (name.ends_with(".json") && !name.ends_with(".kiln.json")) {
        return *formatForExtension(extensionForJson(file));
    }
    const MapFormat* format = formatForExtension(name);
    return format != nullptr ? *format : *formatForExtension(extensionForContents(file));
}

const MapFormat& formatToWrite(const std::filesystem::path& path) {
    const MapFormat* found = formatForExtension(toUtf8(path.filename()));
    if (found != nullptr && found->write != nullptr) {
        return *found;
    }
    std::vector<std::string_view> known;
    for (const MapFormat& format : mapFormats()) {
        if (format.write != nullptr) {
            known.push_back(format.endings.front());
        }
    }
    throw FileError(path,
                    fmt::format("the name of a map to write must end in one of {}", fmt::join(known, ", ")));
}

BareGrid readGrid(const SourceFile& file, const ImportOptions& options) {
    BareGrid grid = explainingKinds(file, [&] { return readOneGrid(file, options); });
    NamedFiles files(file.path);
    for (const std::filesystem::path& path : options.with) {
        layOver(grid, files.readAt(path), options);
    }
    return grid;
}

Import importMap(const SourceFile& file, const ImportOptions& options) {
    const MapFormat& format = explainingKinds(file, [&] { return std::ref(formatOf(file)); });
    if (!format.isNative()) {
        return importGrid(readGrid(file, options), options, file.path);
    }
    Import import = readKilnJson(file, options);
    noteIgnoredOptions(format, options, import.source);
    return import;
}

bool isSafeToOverwrite(const SourceFile& file, const Map& map) {
    const MapFormat& format = formatOf(file);
    if (format.write == nullptr) {
        return false;
    }
    if (format.isNative()) {
        // A linked map's walls may have changed in its sources, and are not in this file.
        return map.settings.link || readKilnJson(file, {}).map == map;
    }
    if (format.write == writePngMap) {
        return format.write(map) == file.bytes;
    }
    // Line ends and a byte-order mark are no loss.
    const auto bare = [](std::string_view text) {
        std::string kept(text);
        std::erase_if(kept, [](char character) { return character == '\r' || character == '\n'; });
        return kept;
    };
    return bare(format.write(map)) == bare(file.text());
}

bool holdsMoreThanMap(const SourceFile& file) {
    const MapFormat* format = nullptr;
    try {
        format = &formatOf(file);
        return !file.bytes.empty() && (format->has.layers || format->has.gaps) &&
               !isSafeToOverwrite(file, importMap(file).map);
    } catch (const FileError&) {
        return format != nullptr;
    }
}

bool isNamedAsProject(const std::filesystem::path& path) {
    const MapFormat* format = formatForExtension(toUtf8(path.filename()));
    return format != nullptr && (format->has.layers || format->isNative());
}

bool holdsMap(const SourceFile& file) {
    // These signatures identify a map even if it is damaged, as by a git conflict.
    for (const std::string_view signature :
         {R"("mapkiln-map")", "<map", R"("layers")", R"("levels")", R"("maps")", R"("patterns")"}) {
        if (file.bytes.find(signature) != std::string::npos) {
            return true;
        }
    }
    return false;
}

} // namespace mapkiln
