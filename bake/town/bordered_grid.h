#pragma once

#include "bake/base/grid.h"

#include <cstring>

namespace mapkiln {

/// A copy of a grid with a border one cell wide, so that a loop can read neighbours with no test for the
/// edge.
template <typename T>
class BorderedGrid {
public:
    /// The border repeats the opposite side if the grid wraps, and is otherwise `outside`.
    BorderedGrid(const Grid<T>& grid, bool wraps, T outside) : values_(grid.cells().inset(-1).size, outside) {
        const auto [width, height] = grid.size();
        for (int y = wraps ? -1 : 0; y < (wraps ? height + 1 : height); ++y) {
            const T* row = &grid[{0, floorMod(y, height)}];
            std::copy_n(row, width, &values_[{1, y + 1}]);
            if (wraps) {
                values_[{0, y + 1}] = row[width - 1];
                values_[{width + 1, y + 1}] = row[0];
            }
        }
    }

    /// The first cell of a row. Rows and columns both run from -1.
    const T* row(int y) const { return &values_[{1, y + 1}]; }

    bool hasSameRow(const BorderedGrid& other, int y) const {
        return std::memcmp(row(y) - 1, other.row(y) - 1, values_.size().width * sizeof(T)) == 0;
    }

private:
    Grid<T> values_;
};

} // namespace mapkiln
