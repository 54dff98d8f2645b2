#pragma once

#include "bake/baker/baker.h"

namespace mapkiln {

/// How one map differs from another.
struct Difference {
    /// Empty if the maps have different shapes.
    Patch walls;
    /// One line for each other change, such as "start 0: 1,7 -> 2,7".
    std::vector<std::string> settings;
    std::vector<Finding> findingsGone;
    std::vector<Finding> findingsNew;
};

/// Bakes the maps one after the other, so that only one set of tables is in memory.
Difference differenceOf(const Map& old, const Map& now);

/// Returns the findings that are not in `list`. Findings about the whole world are matched by code alone,
/// ignoring their cells.
std::vector<Finding> findingsNotIn(std::span<const Finding> findings, std::span<const Finding> list);

} // namespace mapkiln
