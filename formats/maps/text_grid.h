#pragma once

#include "bake/map/map.h"
#include "formats/io/files.h"
#include "formats/maps/import_options.h"

namespace mapkiln {

/// Rows of `#` and `.`, as people save them: any line ends, blank lines and margins round the grid, and
/// lines of prose above it.
Tiles readTextGrid(const SourceFile& file);
std::string writeTextGrid(const Tiles& tiles);

std::string textRow(const Tiles& tiles, int y);

Map readTextMap(const SourceFile& file, const ImportOptions& options);
std::string writeTextMap(const Map& map);

} // namespace mapkiln
