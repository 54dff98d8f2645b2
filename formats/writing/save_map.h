#pragma once

#include "formats/maps/map_format.h"
#include "formats/writing/file_store.h"

namespace mapkiln {

/// Returns the format that the file was read in, or else the one for its extension. Throws if there is none.
const MapFormat& formatToSave(const FileStore& files, const std::filesystem::path& path);

struct SavedMap {
    std::string bytes;
    /// What the format had no place for.
    std::vector<std::string> lost;
};

/// Writes a map together with any file that its format needs beside it. Throws as `FileStore::write` does.
SavedMap saveMap(FileStore& files, const Map& map, const std::filesystem::path& path,
                 const MapFormat& format);

} // namespace mapkiln
