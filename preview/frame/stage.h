#pragma once

#include "preview/frame/camera.h"
#include "preview/frame/look.h"

namespace mapkiln {

/// Where the world is drawn, and which of its screens a camera sees. The game draws it where it is. In
/// daylight a wrapping world is laid out once round the camera's target.
class Stage {
public:
    struct SeenScreen {
        Screen screen;
        /// From where it truly is to where it is drawn.
        Offset shift;
        /// From the eye to the nearest point of its ground, in cells.
        double distance = 0;
        /// At that point.
        double pixelsToCell = 0;
    };

    Stage(const Camera& camera, const Geometry& geometry, Look look);

    /// `tallest` is the most height of what stands on them, in cells.
    std::vector<SeenScreen> seenScreens(double tallest) const;
    Point eye() const { return eye_; }
    const Frustum& frustum() const { return frustum_; }

    /// Where a position of the world is drawn, whether or not it is seen.
    Position place(Position position) const;
    /// Nothing if a thing there, so many cells in radius, is out of sight.
    std::optional<Position> placeIfSeen(Position position, double radius = 1) const;
    /// A cell there is only a few pixels wide.
    bool isFar(Position placed) const;

private:
    Geometry geometry_;
    Point eye_;
    Frustum frustum_;
    /// The north-west corner of the world as it is laid out.
    Position corner_;
};

} // namespace mapkiln
