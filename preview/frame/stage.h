#pragma once

#include "preview/frame/camera.h"

namespace mapkiln {

/// The screens that a camera sees. A wrapping world is laid out once, round the camera's target.
class Stage {
public:
    struct Spot {
        Screen screen;
        /// From where the screen truly is, in subcells.
        Delta shift;
        /// Its cells are only a few pixels across.
        bool isFar = false;

        bool operator==(const Spot&) const = default;
    };

    Stage(const Camera& camera, const Geometry& geometry);

    const std::vector<Spot>& spots() const { return spots_; }
    const Frustum& frustum() const { return frustum_; }

    /// Where a position of the world is drawn, whether or not it is seen.
    Position place(Position position) const;
    /// Nothing if a thing there, so many cells in radius, is out of sight.
    std::optional<Position> placeIfSeen(Position position, double radius = 1) const;
    bool isFar(Position placed) const;

private:
    Geometry geometry_;
    Frustum frustum_;
    /// The north-west corner of the world as it is laid out.
    Position corner_;
    std::vector<Spot> spots_;
};

} // namespace mapkiln
