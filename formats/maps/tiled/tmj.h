#pragma once

#include "formats/maps/tiled/tiled_map.h"

namespace mapkiln {

/// Tiled's JSON.
TiledMap parseTmj(const SourceFile& file);
Import readTmj(const SourceFile& file, const ImportOptions& options);
std::string writeTmj(const Map& map);

} // namespace mapkiln
