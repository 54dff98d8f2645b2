#pragma once

#include "bake/art/mesh.h"
#include "sim/position.h"

namespace mapkiln {

/// A point in cells: x east, y south, z up from the floor. It is not wrapped into the world.
using Point = Vector;

Point pointOf(Position position, double height = 0);
Position positionOf(Point point);

/// A position in a view, measured from its top left corner.
struct Pixel {
    double x = 0;
    double y = 0;
};

struct Range {
    double min;
    double max;
};

/// A perspective camera that looks down on a point of the floor. Its defaults are the game's.
struct Camera {
    static constexpr Range kDistances{3, 2500};
    static constexpr Range kPitches{5, 80};
    static constexpr Range kFieldsOfView{15, 70};

    Point target = {};
    double distance = 30;
    /// In degrees: the tilt from straight down, the turn anticlockwise from north, and the vertical field of
    /// view.
    double pitch = 30;
    double yaw = 0;
    double fieldOfView = 36;
    Size viewport{1, 1};

    Point eye() const;
    Pixel pixelOf(Point point) const;
    /// Unprojects a pixel onto the horizontal plane at `height` above the floor.
    Point pointAt(Pixel pixel, double height = 0) const;

    /// Looks at a rectangle of cells from just far enough to see all of it.
    void frame(const CellRect& cells);
    /// Pans so that the floor point under `from` moves under `to`.
    void drag(Pixel from, Pixel to);
    /// Orbits the target by a mouse drag between the pixels.
    void orbit(Pixel from, Pixel to);
    /// Moves closer by a factor, keeping the floor under a pixel where it is.
    void zoom(double factor, Pixel about);
};

/// A camera's view frustum, precomputed for culling.
class Frustum {
public:
    explicit Frustum(const Camera& camera);

    /// Returns whether any part of a sphere may be visible.
    bool sees(Point centre, double radius) const;
    /// The same for the box over `cells`, from the floor up to `height`.
    bool sees(const CellRect& cells, double height) const;
    double pixelsPerCellAt(Point point) const;
    Vector ahead() const { return ahead_; }

private:
    Point eye_;
    Vector ahead_;
    double focalLength_;
    /// The side planes' unit normals, pointing inwards.
    std::array<Vector, 4> sides_;
};

} // namespace mapkiln
