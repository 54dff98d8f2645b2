#pragma once

#include "bake/map/map.h"

#include <functional>
#include <optional>

namespace mapkiln {

/// Gives a cell's place in a world of a new shape, or nothing if it is gone.
using CellMove = std::function<std::optional<Cell>(Cell)>;

/// Nothing if any of its cells is gone.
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
