#include "editor/core/autosave.h"

#include "formats/io/files.h"
#include "formats/maps/map_format.h"

namespace mapkiln {

Autosave::Autosave(const std::filesystem::path& stem)
    : mapFile_(stem.string().append(kEnding)), originFile_(stem.string().append(".origin")) {}

void Autosave::write(const Map& map, const std::filesystem::path& origin) const {
    if (!fileHolds(originFile_, origin.string())) {
        // Or the copy of one map could be recovered in the name of another, and be saved over it.
        remove();
        writeFile(originFile_, origin.string());
    }
    saveMap(map, mapFile_);
}

void Autosave::remove() const {
    std::error_code ignored;
    std::filesystem::remove(mapFile_, ignored);
    std::filesystem::remove(originFile_, ignored);
}

bool Autosave::exists() const {
    std::error_code ignored;
    return std::filesystem::exists(mapFile_, ignored);
}

Map Autosave::map() const {
    return loadMap(mapFile_);
}

std::filesystem::path Autosave::origin() const {
    return readFile(originFile_).bytes;
}

} // namespace mapkiln
