#pragma once

#include "formats/maps/import.h"

namespace mapkiln {

/// A `.world`: Tiled maps laid side by side, by a list or by patterns in their names.
Import readTiledWorld(const SourceFile& file, const ImportOptions& options);

} // namespace mapkiln
