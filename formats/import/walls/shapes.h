#pragma once

#include "formats/import/levels/level.h"

#include <functional>
#include <span>

namespace mapkiln {

/// The cells whose centres lie in the box that bounds some points. It may be empty.
CellRect cellsCentredIn(std::span<const SourcePoint> points, SourcePoint offset, Size cellSize);

/// Calls `cover` for each cell of `clip` whose centre the object's shape covers. A centre on a north or west
/// edge is covered, and one on a south or east edge is not.
void rasteriseShape(const SourceObject& object, SourcePoint offset, Size cellSize, const CellRect& clip,
                    const std::function<void(Cell)>& cover);

} // namespace mapkiln
