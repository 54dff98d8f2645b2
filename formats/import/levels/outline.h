#pragma once

#include "bake/base/coordinates.h"

#include <vector>

namespace mapkiln {

/// A position or a displacement in a level's pixels.
struct SourcePoint {
    double x = 0;
    double y = 0;

    SourcePoint operator+(SourcePoint other) const { return {x + other.x, y + other.y}; }
    SourcePoint operator-(SourcePoint other) const { return {x - other.x, y - other.y}; }
    SourcePoint operator*(double factor) const { return {x * factor, y * factor}; }
};

/// An affine map of the plane, given by where it takes the two axes and the origin.
struct Affine {
    SourcePoint xAxis = {1, 0};
    SourcePoint yAxis = {0, 1};
    SourcePoint origin = {};

    static Affine shift(SourcePoint offset) { return {{1, 0}, {0, 1}, offset}; }
    static Affine scale(double x, double y) { return {{x, 0}, {0, y}}; }
    /// Clockwise about 0,0. Right angles are exact, so that edges stay on cell boundaries.
    static Affine turn(double degrees);
    /// From an isometric picture's pixels to pixels along the grid's axes. The top of cell 0,0 stays put.
    static Affine isometricToGrid(Size cellSize);
    static Affine gridToIsometric(Size cellSize);

    SourcePoint operator()(SourcePoint point) const { return xAxis * point.x + yAxis * point.y + origin; }
    Affine then(const Affine& next) const;
};

/// A collision shape, in a form that any affine map keeps exact.
struct SourceShape {
    /// A line is an open chain of segments. A rounded shape is an ellipse or a capsule.
    enum class Kind { None, Polygon, Line, Rounded };

    Kind kind = Kind::None;
    /// In order. For a rounded shape, the corners of the parallelogram that bounds it.
    std::vector<SourcePoint> corners = {};
    /// The size of the ellipse at each end of a rounded shape, as fractions of the parallelogram's first two
    /// sides. At least one is 1.
    SourcePoint roundness = {1, 1};

    static SourceShape box(SourcePoint corner, SourcePoint size);
    SourceShape mapped(const Affine& map) const;
};

} // namespace mapkiln
