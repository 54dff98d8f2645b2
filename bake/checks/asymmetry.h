#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// A place where a map differs from its own copies.
struct Asymmetry {
    std::string message;
    /// What differs, with all its copies, in reading order.
    std::vector<Cell> cells;
    /// If not, it is the symmetry's sides that differ.
    bool isBetweenLinks = false;
    /// Set if it is about starts or nests that are in no set.
    std::optional<EntityType> placements = {};
};

/// One for each screen that differs from its copies, and one each for the starts and the nests.
std::vector<Asymmetry> asymmetriesOf(const Map& map);

} // namespace mapkiln
