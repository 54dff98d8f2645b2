#include "formats/import/walls/doorways.h"

#include "bake/base/cell_sort.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace mapkiln {

CellRect areaOfObject(const SourceObject& object, SourcePoint offset, Size cellSize, Cell anchor) {
    CellRect area = cellsCentredIn(object.corners, offset, cellSize);
    if (area.size.width <= 0 && area.size.height <= 0) {
        return CellRect::around(anchor, 0);
    }
    // A polygon's anchor may lie outside its box.
    anchor = {std::clamp(anchor.x, area.origin.x - 1, area.origin.x),
              std::clamp(anchor.y, area.origin.y - 1, area.origin.y)};
    if (area.size.width <= 0) {
        area = {{anchor.x, area.origin.y}, {1, area.size.height}};
    } else if (area.size.height <= 0) {
        area = {{area.origin.x, anchor.y}, {area.size.width, 1}};
    }
    return area;
}

std::vector<Cell> cellsBarring(const Footprint& door, SourcePoint middle, const CellRect& level,
                               const TakenCells& taken) {
    std::vector<Cell> cells = door.grazed;
    for (const CellRect& run : door.covered) {
        for (const Cell cell : run) {
            cells.push_back(cell);
        }
    }
    const auto costOf = [&](Cell cell) {
        return std::tuple(!level.contains(cell), taken.starts.contains(cell), taken.others.contains(cell),
                          std::abs(cell.x + 0.5 - middle.x) + std::abs(cell.y + 0.5 - middle.y));
    };
    for (const Fence& fence : door.fences) {
        const Cell across = fence.cell + stepToward(fence.side);
        cells.push_back(costOf(fence.cell) < costOf(across) ? fence.cell : across);
    }
    sortAndDeduplicate(cells);
    return cells;
}

} // namespace mapkiln
