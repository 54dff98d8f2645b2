#include "editor/core/files/disk_version.h"

#include "formats/import/source_cache.h"
#include "formats/maps/map_format.h"

namespace mapkiln {

DiskVersion DiskVersion::of(SourceFile file, ImportOptions options) {
    if (!options.cache) {
        options.cache = std::make_shared<SourceCache>();
    }
    Import import = importMap(file, options);
    const MapFormat& format = formatOf(file);
    // With no options, a native file is the map, and need not be parsed again to show that.
    const bool isSavable = (format.isNative() && options.texts().empty()) ||
                           (isSafeToOverwrite(file, import.map) && format.loses(import.map).empty());
    file.path = std::filesystem::absolute(file.path).lexically_normal();
    DiskVersion version{std::move(file), std::move(options), std::move(import), isSavable};
    if (const auto& [map, source] = version.import;
        !isSavable && !map.settings.link && !source.sources.empty()) {
        version.imported = std::make_shared<const Given>(Given{map, source.levelOfEntity});
    }
    return version;
}

std::optional<Sources> DiskVersion::sources() const {
    if (import.map.settings.link) {
        return Sources::of(import.map);
    }
    return imported ? std::optional(Sources{imported, import.source.packing}) : std::nullopt;
}

} // namespace mapkiln
