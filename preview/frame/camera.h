#pragma once

#include "sim/position.h"

namespace mapkiln {

/// A point in cells: x east, y south, z up from the floor. It is not brought round the wrap.
struct Point {
    double x = 0;
    double y = 0;
    double z = 0;
};

Point pointOf(Position position, double height = 0);
Position positionOf(Point point);

/// A point of a view, from its top left corner.
struct Pixel {
    double x = 0;
    double y = 0;
};

/// A perspective camera that looks down on a point of the floor from the south, as the game's does.
struct Camera {
    Point target;
    double distance = 30;
    /// In degrees: the tilt from straight down, and the vertical field of view.
    double pitch = 30;
    double fieldOfView = 36;
    Size viewport{1, 1};

    Point eye() const;
    Pixel pixelOf(Point point) const;
    /// What a pixel shows at a height above the floor.
    Point pointAt(Pixel pixel, double height = 0) const;
    /// Holds every cell of which something can be seen.
    CellRect visibleCells() const;

    /// Looks at a rectangle of cells from just far enough to see all of it.
    void frame(const CellRect& cells);
    /// Slides so that the floor under one pixel comes to lie under another.
    void drag(Pixel from, Pixel to);
    /// Moves closer by a factor, keeping the floor under a pixel where it is.
    void zoom(double factor, Pixel about);
};

} // namespace mapkiln
