#pragma once

#include "bake/base/coordinates.h"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace mapkiln {

/// A rectangle of cells. Iterating over it visits them in reading order.
struct CellRect {
    Cell origin;
    Size size;

    /// The smallest rectangle holding both corners.
    static constexpr CellRect spanning(Cell a, Cell b) {
        const Cell low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low, {std::max(a.x, b.x) - low.x + 1, std::max(a.y, b.y) - low.y + 1}};
    }

    /// The cells up to `radius` away on both axes.
    static constexpr CellRect around(Cell centre, int radius) {
        return {centre + Offset{-radius, -radius}, {2 * radius + 1, 2 * radius + 1}};
    }

    constexpr bool empty() const { return size.width <= 0 || size.height <= 0; }
    constexpr Cell last() const { return origin + Offset{size.width - 1, size.height - 1}; }
    constexpr Cell centre() const { return origin + Offset{size.width / 2, size.height / 2}; }

    constexpr bool contains(Cell cell) const {
        return cell.x >= origin.x && cell.y >= origin.y && cell.x <= last().x && cell.y <= last().y;
    }

    constexpr CellRect inset(int margin) const {
        return {origin + Offset{margin, margin}, {size.width - 2 * margin, size.height - 2 * margin}};
    }

    /// The intersection with another rectangle. It may be empty.
    constexpr CellRect within(const CellRect& other) const {
        const Cell low{std::max(origin.x, other.origin.x), std::max(origin.y, other.origin.y)};
        return {
            low,
            {std::min(last().x, other.last().x) - low.x + 1, std::min(last().y, other.last().y) - low.y + 1}};
    }

    constexpr bool isRim(Cell cell) const { return contains(cell) && !inset(1).contains(cell); }

    bool operator==(const CellRect&) const = default;

    struct Iterator {
        Cell cell;
        int west;
        int east;

        constexpr Cell operator*() const { return cell; }
        constexpr bool operator==(const Iterator& other) const { return cell == other.cell; }
        constexpr Iterator& operator++() {
            cell = cell.x < east ? Cell{cell.x + 1, cell.y} : Cell{west, cell.y + 1};
            return *this;
        }
    };

    constexpr Iterator begin() const { return {origin, origin.x, last().x}; }
    constexpr Iterator end() const {
        return {origin + Offset{0, empty() ? 0 : size.height}, origin.x, last().x};
    }
};

/// The bounding rectangle of `cells`, which must not be empty.
constexpr CellRect boundsOf(std::span<const Cell> cells) {
    Cell low = cells.front();
    Cell high = low;
    for (const Cell cell : cells) {
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    }
    return CellRect::spanning(low, high);
}

} // namespace mapkiln
