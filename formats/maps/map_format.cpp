#include "formats/maps/map_format.h"

#include "formats/import/grids/png_map.h"
#include "formats/import/rules/bare_grid.h"
#include "formats/native/kiln_json.h"

#include <fmt/format.h>

namespace mapkiln {

std::span<const MapFormat> mapFormats() {
    static const std::vector<MapFormat> kFormats = [] {
        std::vector<MapFormat> formats{
            {.name = "Mapkiln map",
             .endings = {".kiln.json", ".json"},
             .has = {},
             .read = nullptr,
             .write = writeKilnJson,
             .loses = [](const Map& /*map*/) { return std::vector<std::string>(); }}};
        std::ranges::copy(sourceFormats(), std::back_inserter(formats));
        return formats;
    }();
    return kFormats;
}

const MapFormat& formatOf(const SourceFile& file) {
    const MapFormat* format = sourceFormatOf(file);
    return format != nullptr ? *format : mapFormats().front();
}

const MapFormat& formatToWrite(const std::filesystem::path& path) {
    const MapFormat* found = formatForExtension(mapFormats(), toUtf8(path.filename()));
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
    if (!format.isNative()) {
        return importGrid(packed(readSourceWorld(file, options), file.path), options, file.path);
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
    const MapFormat* format = formatForExtension(mapFormats(), toUtf8(path.filename()));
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
