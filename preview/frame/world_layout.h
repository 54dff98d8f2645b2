#pragma once

#include "preview/frame/camera.h"
#include "preview/frame/look.h"

namespace mapkiln {

/// Where the world is drawn, and which of its screens are visible. The game's look draws it at its own
/// coordinates. The daylight look draws one copy of a wrapping world, centred on the camera's target.
class WorldLayout {
public:
    struct VisibleScreen {
        Screen screen;
        /// The offset from world coordinates to drawn coordinates.
        Offset shift;
        /// From the eye to the nearest point of its ground, in cells.
        double distance = 0;
        /// At that nearest point.
        double pixelsPerCell = 0;
    };

    WorldLayout(const Camera& camera, const Geometry& geometry, Look look);

    /// `tallest` is the height of the tallest object, in cells.
    std::vector<VisibleScreen> visibleScreens(double tallest) const;
    Point eye() const { return eye_; }
    const Frustum& frustum() const { return frustum_; }

    /// Converts a world position to drawn coordinates, whether or not it is visible.
    Position place(Position position) const;
    /// Like `place`, but returns nothing if a sphere of `radius` cells there is outside the frustum.
    std::optional<Position> placeIfVisible(Position position, double radius = 1) const;
    /// Returns whether a cell there is only a few pixels wide.
    bool isFar(Position placed) const;

private:
    Geometry geometry_;
    Point eye_;
    Frustum frustum_;
    /// The north-west corner of the world as it is laid out.
    Position corner_;
};

} // namespace mapkiln
