#pragma once

#include "formats/import/rules/entity_placer.h"

namespace mapkiln {

/// Adds a warp for each row of a CSV table. Its header names the columns `map`, `x`, `y` and `to_map`, and
/// then `to_x` and `to_y`, or `to`. Throws if the header is wrong. A row that is wrong is a broken warp.
void addWarpsOfTable(const SourceFile& table, BareGrid& grid, EntityPlacer& placer, WarpEndFinder& ends,
                     Map& map);

} // namespace mapkiln
