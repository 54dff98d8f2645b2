#pragma once

#include "formats/maps/tiled/tiled_map.h"

namespace mapkiln {

/// Tiled's XML.
TiledMap parseTmx(const SourceFile& file);
Import readTmx(const SourceFile& file, const ImportOptions& options);
std::string writeTmx(const Map& map);

} // namespace mapkiln
