#pragma once

#include "formats/import/levels/import.h"
#include "formats/import/levels/import_options.h"
#include "formats/io/files.h"

namespace mapkiln {

/// One version of a map's file, and the map parsed from it.
struct DiskVersion {
    SourceFile file;
    ImportOptions options;
    Import import;
    /// The file holds the whole map and nothing else, so saving to it loses nothing.
    bool isSavable;

    /// Throws a `FileError`.
    static DiskVersion of(SourceFile file, const ImportOptions& options = {});
};

} // namespace mapkiln
