#pragma once

#include "preview/frame/camera_rig.h"

#include <chrono>

namespace mapkiln {

/// Which one screen a flat view shows. It goes with its subject, unless another screen has been picked.
class ScreenCamera {
public:
    using Duration = std::chrono::duration<double>;

    Screen screen() const { return screen_; }
    /// The north-west corner of what is shown, in cells. During a slide it lies between two screens.
    Point corner(const Geometry& geometry) const;
    bool isSliding() const { return slideLeft_ > 0; }
    bool isPicking() const { return isPicking_; }

    void pick(Screen screen);
    /// Picks the next screen that way, if there is one.
    void pickToward(Compass direction, const Geometry& geometry);
    void resumeFollowing() { isPicking_ = false; }

    /// With `slides` it glides to a neighbouring screen, and otherwise flips.
    void update(const Geometry& geometry, Position subject, Duration elapsed, bool slides);

private:
    Screen screen_;
    bool isPicking_ = false;
    /// Toward the screen that it came from, and how much of the way is left.
    Offset slideFrom_;
    double slideLeft_ = 0;
};

} // namespace mapkiln
