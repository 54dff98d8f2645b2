#include "editor/core/files/autosave.h"

#include "formats/writing/save_map.h"

namespace mapkiln {

Autosave::Autosave(const std::filesystem::path& stem)
    : mapFile_(std::filesystem::path(stem) += kExtension),
      originFile_(std::filesystem::path(stem) += ".origin"),
      baseFile_(std::filesystem::path(stem) += ".base"), linkFile_(std::filesystem::path(stem) += ".link") {}

void Autosave::write(const UnsavedWork& work) const {
    FileStore files;
    if (const std::string origin = toUtf8(work.path); !fileHolds(originFile_, origin)) {
        // Otherwise the copy of one map could be recovered under the name of another.
        remove();
        files.write({originFile_, OutputKind::Other, origin});
    }
    saveMap(files, work.map, mapFile_, mapFormats().front());
    if (work.link) {
        files.write({linkFile_, OutputKind::Other, writeUnsavedLink(*work.link)});
    } else {
        std::error_code absent;
        std::filesystem::remove(linkFile_, absent);
    }
    // Write the base last. After a crash, an old map with a new base could silently overwrite changes on
    // disk, whereas a new map with an old base only causes a prompt.
    if (work.base && !fileHolds(baseFile_, *work.base)) {
        files.write({baseFile_, OutputKind::Other, *work.base});
    }
}

UnsavedWork Autosave::read() const {
    return {importMap(readFile(mapFile_)).map, pathFromUtf8(readFile(originFile_).bytes),
            contentsOf(baseFile_),
            contentsOf(linkFile_) ? std::optional(readUnsavedLink(readFile(linkFile_))) : std::nullopt};
}

void Autosave::remove() const {
    for (const std::filesystem::path& file : {mapFile_, baseFile_, linkFile_, originFile_}) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
    }
}

bool Autosave::exists() const {
    std::error_code ignored;
    return std::filesystem::exists(mapFile_, ignored);
}

} // namespace mapkiln
