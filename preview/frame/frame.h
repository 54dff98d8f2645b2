#pragma once

#include "bake/map/colours.h"
#include "preview/frame/camera.h"
#include "sim/game.h"

namespace mapkiln {

/// A box standing upright, in subcells.
struct Instance {
    Position centre;
    int centreHeight = 0;
    int halfHeight = 0;
    /// Along its heading, and across it.
    int halfLength = 0;
    int halfWidth = 0;
    Heading heading = headingOf(Facing{});
    Colour tint;
};

/// All that one picture of the game shows. Nothing in it is kept in the sim.
struct Frame {
    Camera camera;
    std::vector<Instance> boxes;
};

inline constexpr int kWallHeight = 160;
inline constexpr int kTankHeight = 110;

/// Only what the camera can see is included. A wrapping world is laid out round the camera's target.
Frame buildFrame(const Game& game, const Camera& camera, std::optional<Cell> hovered);

/// Of the places where a wrapping world shows a position, the one nearest the camera's target.
Position nearestCopy(Position position, const Camera& camera, const Geometry& geometry);

} // namespace mapkiln
