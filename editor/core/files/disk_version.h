#pragma once

#include "formats/io/files.h"
#include "formats/maps/import.h"
#include "formats/maps/import_options.h"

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
