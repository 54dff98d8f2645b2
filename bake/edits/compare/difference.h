#pragma once

#include "bake/derived/baker.h"

namespace mapkiln {

/// How one map differs from another.
struct Difference {
    /// Empty if the maps have different shapes.
    Patch walls;
    /// One line for each, such as "start 0: 1,7 -> 2,7".
    std::vector<std::string> settings;
    std::vector<Finding> findingsGone;
    std::vector<Finding> findingsNew;
};

Difference differenceOf(const Baker& before, const Baker& after);

/// Those of the findings that a list does not have. A finding about the whole world is the same one,
/// whatever its cells.
std::vector<Finding> findingsNotIn(std::span<const Finding> findings, std::span<const Finding> list);

} // namespace mapkiln
