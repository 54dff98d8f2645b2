#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

/// Any C or C++ that holds a map: Tank Combat's `map_data.c`, one that Mapkiln baked, or tile arrays.
BareGrid readCMap(const SourceFile& file, const ImportOptions& options);

/// `map_data.c` for Tank Combat, and tile arrays for `rooms`.
std::string writeCMap(const Map& map);
std::vector<std::string> lostInCMap(const Map& map);

} // namespace mapkiln
