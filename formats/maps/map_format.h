#pragma once

#include "bake/map/map.h"
#include "formats/io/files.h"
#include "formats/maps/import_options.h"

#include <span>

namespace mapkiln {

struct MapFormat {
    std::string_view name;
    /// In lower case. The first is the usual one.
    std::vector<std::string_view> endings;
    Map (*read)(const SourceFile& file, const ImportOptions& options);
    std::string (*write)(const Map& map);
    /// What of this map the format has no place for.
    std::vector<std::string> (*loses)(const Map& map);
};

/// The native format comes first.
std::span<const MapFormat> mapFormats();

/// By the ending of the file's name.
const MapFormat& formatOf(const std::filesystem::path& path);

Map loadMap(const std::filesystem::path& path, const ImportOptions& options = {});

/// Atomic. Gives what the format had no place for.
std::vector<std::string> saveMap(const Map& map, const std::filesystem::path& path);

} // namespace mapkiln
