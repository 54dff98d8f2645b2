#pragma once

#include "bake/base/cell_rect.h"

#include <optional>
#include <span>
#include <vector>

namespace mapkiln {

struct ShelfItem {
    Size size;
    /// Where its north-west cell must go.
    std::optional<Cell> at = {};
};

/// Lays grids out in rows, with solid cells between them so that nothing leads from one to the next, and
/// returns their corners. With screens, each grid begins on one. The grids keep their order while that makes
/// a world that fits the tables. Beyond that they are packed by next-fit decreasing height, into a box that
/// is about square.
std::vector<Cell> shelve(std::span<const ShelfItem> items, std::optional<Size> screen);

} // namespace mapkiln
