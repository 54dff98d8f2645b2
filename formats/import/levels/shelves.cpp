#include "formats/import/levels/shelves.h"

#include "bake/map/geometry.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mapkiln {

namespace {

/// Places the items west to east in this order, and begins a new row at `maxWidth`. Returns the height of all
/// the rows.
int fillShelves(std::span<const ShelfItem> items, std::span<const std::size_t> order, Size unit, int maxWidth,
                std::vector<Cell>& corners) {
    const auto beyond = [](int end, int step) { return (floorDiv(end, step) + 1) * step; };
    Cell next;
    int nextRow = 0;
    for (const std::size_t index : order) {
        const auto& [size, at] = items[index];
        if (next.x > 0 && next.x + size.width > maxWidth) {
            next = {0, nextRow};
        }
        const Cell corner = corners[index] = at.value_or(next);
        next.x = std::max(next.x, beyond(corner.x + size.width, unit.width));
        nextRow = std::max(nextRow, beyond(corner.y + size.height, unit.height));
    }
    return nextRow - 1;
}

} // namespace

std::vector<Cell> shelve(std::span<const ShelfItem> items, std::optional<Size> screen) {
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<Cell> corners(items.size());
    const int height = fillShelves(items, order, screen.value_or(Size{1, 1}),
                                   kMaxSide * screen.value_or(Size{18, 18}).width, corners);
    if (screen || height <= kMaxSide * kMaxSide) {
        return corners;
    }
    double area = 0;
    for (const ShelfItem& item : items) {
        area += (item.size.width + 1.0) * (item.size.height + 1.0);
    }
    std::ranges::stable_sort(
        order, {}, [&](std::size_t index) { return std::pair(!items[index].at, -items[index].size.height); });
    fillShelves(items, order, {1, 1}, static_cast<int>(std::sqrt(area)), corners);
    return corners;
}

} // namespace mapkiln
