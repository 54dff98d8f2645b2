#pragma once

#include "preview/frame/camera_rig.h"

#include <chrono>

namespace mapkiln {

/// Chooses the screen that a flat view shows. It follows its subject unless another screen has been picked.
/// In a world with no screens it scrolls instead, keeping the subject in the middle.
class ScreenCamera {
public:
    using Duration = std::chrono::duration<double>;

    Screen screen() const { return screen_; }
    /// The north-west corner of what is shown, in cells. During a slide it lies between two screens.
    Point corner(const Geometry& geometry) const;
    bool isSliding() const { return slideLeft_ > 0; }
    bool isPicking() const { return isPicking_; }

    void pick(Screen screen);
    /// Picks the adjacent screen in that direction, if there is one.
    void pickToward(Compass direction, const Geometry& geometry);
    void resumeFollowing() { isPicking_ = false; }

    /// If `slides` is set, it scrolls to an adjacent screen; otherwise it flips instantly.
    void update(const Geometry& geometry, Position subject, Duration elapsed, bool slides);

private:
    Screen screen_;
    bool isPicking_ = false;
    /// The direction of the previous screen, and the fraction of the slide that remains.
    Offset slideFrom_;
    double slideLeft_ = 0;
    /// Where the subject was last seen, in cells.
    Point subject_;
};

} // namespace mapkiln
