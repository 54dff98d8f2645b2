#pragma once

#include "bake/baker/baker.h"

namespace mapkiln {

/// How one map differs from another.
struct Difference {
    /// In the newer map's grid. Levels are compared with themselves, wherever they lie. Empty if maps with no
    /// levels have different sizes.
    Patch walls;
    /// One line for each other change, such as "start 0: 1,7 -> 2,7".
    std::vector<std::string> settings;
    std::vector<Finding> findingsGone;
    std::vector<Finding> findingsNew;

    bool empty() const { return walls.empty() && settings.empty(); }
};

/// Sorts changes into named parts of the map: its levels, with their own cells, or else its districts and
/// screens.
std::vector<std::pair<std::string, std::vector<CellChange>>>
changesByPart(std::span<const CellChange> changes, const Map& map);

/// Bakes the maps one after the other, so that only one set of tables is in memory.
Difference differenceOf(const Map& old, const Map& now);

/// Returns the findings that are not in `list`. Findings about the whole world are matched by code alone,
/// ignoring their cells.
std::vector<Finding> findingsNotIn(std::span<const Finding> findings, std::span<const Finding> list);

} // namespace mapkiln
