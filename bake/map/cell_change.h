#pragma once

#include "bake/map/layers.h"
#include "bake/map/terrain.h"

#include <vector>

namespace mapkiln {

struct CellChange {
    Cell cell;
    CellValue before = 0;
    CellValue after = 0;

    /// For a change to the walls layer.
    Tile newTile() const { return static_cast<Tile>(after); }
    bool operator==(const CellChange&) const = default;
};

/// Two lists in reading order as one, with the effect of the first and then the second. Changes that cancel
/// drop out.
std::vector<CellChange> composedChanges(const std::vector<CellChange>& first,
                                        const std::vector<CellChange>& second);

} // namespace mapkiln
