#include "formats/maps/map_format.h"

#include "bake/base/wording.h"
#include "formats/io/json_reader.h"
#include "formats/maps/bare_grid.h"
#include "formats/maps/c_source/c_map.h"
#include "formats/maps/c_source/tile_arrays.h"
#include "formats/maps/csv_grid.h"
#include "formats/maps/kiln_json.h"
#include "formats/maps/ldtk.h"
#include "formats/maps/moving_ai.h"
#include "formats/maps/png_map.h"
#include "formats/maps/text_grid.h"
#include "formats/maps/tiled/tiled_setup.h"
#include "formats/maps/tiled/tiled_world.h"
#include "formats/maps/tiled/tmj.h"
#include "formats/maps/tiled/tmx.h"

#include <fmt/format.h>

#include <array>

namespace mapkiln {

std::span<const MapFormat> mapFormats() {
    constexpr MapFormat::Has kLayers{.values = true, .layers = true};
    static const std::array kFormats{
        MapFormat{"Mapkiln map",
                  {".kiln.json", ".json"},
                  {},
                  readKilnJson,
                  writeKilnJson,
                  [](const Map& /*map*/) { return std::vector<std::string>(); }},
        MapFormat{"Text grid", {".txt"}, {.values = true}, readTextMap, writeTextMap, lostInBareGrid},
        MapFormat{"CSV", {".csv"}, {.values = true}, readTextMap, writeCsvMap, lostInBareGrid},
        MapFormat{"C source", {".c"}, {.values = true, .gaps = true}, readCMap, writeCMap, lostInCMap},
        MapFormat{"Tile arrays",
                  {".cpp", ".h", ".cc", ".hpp"},
                  {.values = true, .gaps = true},
                  readCMap,
                  writeTileArrays,
                  lostInTileArrays},
        MapFormat{"Tiled TMX",
                  {".tmx"},
                  kLayers,
                  readTmx,
                  writeTmx,
                  lostInTiled,
                  kTiledTilesetImage,
                  tiledTilesetPng},
        MapFormat{"Tiled TMJ",
                  {".tmj"},
                  kLayers,
                  readTmj,
                  writeTmj,
                  lostInTiled,
                  kTiledTilesetImage,
                  tiledTilesetPng},
        MapFormat{"Tiled world", {".world"}, {.values = true, .layers = true, .gaps = true}, readTiledWorld},
        MapFormat{"LDtk project",
                  {".ldtk"},
                  {.values = true, .layers = true, .gaps = true, .worlds = true},
                  readLdtk},
        MapFormat{"Moving AI map", {".map"}, {}, readMovingAi, writeMovingAi, lostInBareGrid},
        MapFormat{"PNG picture", {".png"}, {}, readPngMap, writePngMap, lostInBareGrid},
    };
    return kFormats;
}

namespace {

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

Import importMap(const SourceFile& file, const ImportOptions& options) {
    const MapFormat& format = formatOf(file);
    Import import = format.read(file, options);
    const auto noteIgnored = [&](bool isIgnored, std::string_view option) {
        if (isIgnored) {
            import.source.notes.push_back(
                fmt::format("{} has no effect for this format ({})", option, format.name));
        }
    };
    noteIgnored(options.layer && !format.has.layers, "--layer");
    noteIgnored(options.walls && !format.has.values, "--walls");
    noteIgnored(options.gaps && !format.has.gaps, "--gaps");
    noteIgnored((options.world || options.depth) && !format.has.worlds,
                options.world ? "--world" : "--depth");
    return import;
}

bool isSafeToOverwrite(const SourceFile& file, const Map& map) {
    const MapFormat& format = formatOf(file);
    if (format.write == nullptr) {
        return false;
    }
    if (&format == &mapFormats().front()) {
        return format.read(file, {}).map == map;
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
    return format != nullptr && (format->has.layers || format == &mapFormats().front());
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
