#pragma once

#include "formats/import/levels/level.h"

namespace mapkiln {

/// The `LevelReader` for a `.world`: Tiled maps laid side by side, by a list or by patterns in their names.
void readTiledWorldLevels(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                          const LevelVisitor& visit);

} // namespace mapkiln
