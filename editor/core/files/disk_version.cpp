#include "editor/core/files/disk_version.h"

#include "formats/maps/map_format.h"

namespace mapkiln {

DiskVersion DiskVersion::of(SourceFile file, const ImportOptions& options) {
    Import import = importMap(file, options);
    const bool isSavable = isSafeToOverwrite(file, import.map) && formatOf(file).loses(import.map).empty();
    file.path = std::filesystem::absolute(file.path).lexically_normal();
    return {std::move(file), options, std::move(import), isSavable};
}

} // namespace mapkiln
