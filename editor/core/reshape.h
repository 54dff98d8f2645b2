#pragma once

#include "bake/map/map.h"

namespace mapkiln {

// Changes to the shape of a `rooms` world. Its start, heights, accepted warnings and foreign keys move
// with their cells.

/// Adds a row or column of solid screens on one side of a screen. Returns nothing if the world is at its
/// limit.
std::optional<Map> withScreensAdded(const Map& map, Screen beside, Compass side);

enum class Line { Row, Column };

/// Removes the row or column through a screen. Returns nothing if it is the only one.
std::optional<Map> withScreensRemoved(const Map& map, Screen through, Line line);

Map withWrap(const Map& map, bool wraps);

} // namespace mapkiln
