#pragma once

#include "bake/map/map.h"

#include <optional>

namespace mapkiln {

/// Returns nothing if any of the warning's cells was removed.
inline std::optional<AcceptedWarning> movedWarning(AcceptedWarning warning, const CellMove& moved) {
    for (Cell& cell : warning.cells) {
        const std::optional<Cell> to = moved(cell);
        if (!to) {
            return std::nullopt;
        }
        cell = *to;
    }
    return warning;
}

} // namespace mapkiln
