#pragma once

#include "bake/map/terrain.h"

#include <span>

namespace mapkiln {

/// An edge point's index in `EdgePoints`, which is also its row and column in L2.
using EdgePointNumber = int;

/// An edge point is where a route can leave a screen: an open border cell whose neighbour across the border
/// is open, with the direction of that crossing.
struct EdgePoint {
    EdgePointNumber number = 0;
    Cell cell;
    Screen screen;
    LocalCell local;
    Compass direction = Compass::North;
    /// The point across the border.
    EdgePointNumber partner = 0;

    bool operator==(const EdgePoint&) const = default;
};

/// A world's edge points, numbered by screen, then by side in compass order, then along the side.
class EdgePoints {
public:
    /// `expected` is how many there are, if that is known.
    explicit EdgePoints(const Terrain& terrain, int expected = 0);

    int count() const { return static_cast<int>(points_.size()); }
    const EdgePoint& operator[](EdgePointNumber point) const { return points_[point]; }
    std::span<const EdgePoint> all() const { return points_; }
    std::span<const EdgePoint> of(Screen screen) const;

    bool operator==(const EdgePoints&) const = default;

private:
    Geometry geometry_;
    std::vector<EdgePoint> points_;
    std::vector<EdgePointNumber> firstOfScreen_;
};

} // namespace mapkiln
