#pragma once

#include "bake/world/sources.h"
#include "formats/import/levels/import.h"
#include "formats/import/levels/import_options.h"
#include "formats/io/files.h"

namespace mapkiln {

/// One version of a map's file, and the map parsed from it.
struct DiskVersion {
    SourceFile file;
    /// They hold a cache, so reading the file with them again parses only the sources that have changed.
    ImportOptions options;
    Import import;
    /// The file holds the whole map and nothing else, so saving to it loses nothing.
    bool isSavable;
    /// Set for a map that was imported from another tool's file, and cannot be saved there.
    std::shared_ptr<const Given> imported = {};

    /// Nothing if the file holds the whole map itself.
    std::optional<Sources> sources() const;

    /// Throws a `FileError`.
    static DiskVersion of(SourceFile file, ImportOptions options = {});
};

} // namespace mapkiln
