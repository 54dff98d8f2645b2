#include "formats/writing/save_map.h"

#include "formats/io/unwritable_map.h"

namespace mapkiln {

const MapFormat& formatToSave(const FileStore& files, const std::filesystem::path& path) {
    const std::optional<SourceFile> read = files.mapFileAt(path);
    return read && formatOf(*read).write != nullptr ? formatOf(*read) : formatToWrite(path);
}

SavedMap saveMap(FileStore& files, const Map& map, const std::filesystem::path& path,
                 const MapFormat& format) {
    SavedMap saved{{}, format.loses(map)};
    try {
        saved.bytes = format.write(map);
    } catch (const UnwritableMap& refusal) {
        throw FileError(path, refusal.what());
    }
    std::vector<Output> outputs{{path, OutputKind::Map, saved.bytes}};
    // An existing companion file is kept, since the user may have edited it.
    const std::filesystem::path companionPath = path.parent_path() / format.companion;
    std::string companion;
    if (std::error_code absent;
        !format.companion.empty() && !std::filesystem::exists(companionPath, absent)) {
        companion = format.writeCompanion();
        outputs.push_back({companionPath, OutputKind::Other, companion});
    }
    files.write(outputs);
    return saved;
}

} // namespace mapkiln
