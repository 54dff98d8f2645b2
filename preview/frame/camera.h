#pragma once

#include "bake/art/mesh.h"
#include "sim/position.h"

namespace mapkiln {

/// A point in cells: x east, y south, z up from the floor. It is not brought round the wrap.
using Point = Vector;

Point pointOf(Position position, double height = 0);
Position positionOf(Point point);

/// A point of a view, from its top left corner.
struct Pixel {
    double x = 0;
    double y = 0;
};

struct Range {
    double least;
    double most;
};

/// A perspective camera that looks down on a point of the floor. Its defaults are the game's.
struct Camera {
    static constexpr Range kDistances{3, 2500};
    static constexpr Range kPitches{5, 80};
    static constexpr Range kFieldsOfView{15, 70};

    Point target = {};
    double distance = 30;
    /// In degrees: the tilt from straight down, the turn anticlockwise from looking north, and the vertical
    /// field.
    double pitch = 30;
    double yaw = 0;
    double fieldOfView = 36;
    Size viewport{1, 1};

    Point eye() const;
    Pixel pixelOf(Point point) const;
    /// What a pixel shows at a height above the floor.
    Point pointAt(Pixel pixel, double height = 0) const;

    /// Looks at a rectangle of cells from just far enough to see all of it.
    void frame(const CellRect& cells);
    /// Slides so that the floor under one pixel comes to lie under another.
    void drag(Pixel from, Pixel to);
    /// Turns and tilts about the target, as a drag between the pixels asks.
    void orbit(Pixel from, Pixel to);
    /// Moves closer by a factor, keeping the floor under a pixel where it is.
    void zoom(double factor, Pixel about);
};

/// What a camera can see, worked out once for asking about many things.
class Frustum {
public:
    explicit Frustum(const Camera& camera);

    /// Whether any of a ball could be seen.
    bool sees(Point centre, double radius) const;
    /// The same for the floor of some cells and what stands on it.
    bool sees(const CellRect& cells, double height) const;
    double pixelsToCellAt(Point point) const;
    Vector ahead() const { return ahead_; }

private:
    Point eye_;
    Vector ahead_;
    double focalLength_;
    /// Of unit length, pointing in.
    std::array<Vector, 4> sides_;
};

} // namespace mapkiln
