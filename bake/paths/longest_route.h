#pragma once

#include "bake/paths/screen_table.h"

namespace mapkiln {

/// The same as `ScreenTable(screen).longest()`, but from a few searches rather than one for every cell.
ScreenTable::Longest longestRouteIn(const Tiles& screen);

} // namespace mapkiln
