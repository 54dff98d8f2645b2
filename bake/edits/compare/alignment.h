#pragma once

#include "bake/checks/finding.h"
#include "bake/map/map.h"

namespace mapkiln {

/// Matches the cells of one version of a map with those of another: by place where both have levels, and
/// otherwise by their numbers.
class Alignment {
public:
    Alignment(const Map& from, const Map& to);

    bool goesByPlace() const { return goesByPlace_; }
    /// The other version's cell for the same place, if it has one.
    std::optional<Cell> operator()(Cell cell) const;

    /// Gives each finding the other version's cells. One whose place is gone gets a cell that no map has.
    std::vector<Finding> aligned(std::vector<Finding> findings) const;

private:
    Packing from_;
    Packing to_;
    Geometry geometry_;
    bool goesByPlace_;
};

} // namespace mapkiln
