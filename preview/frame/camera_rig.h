#pragma once

#include "preview/frame/camera.h"
#include "preview/frame/poses.h"

namespace mapkiln {

/// Something that a view can follow: a tank, or else the walker.
struct Subject {
    std::optional<TankNumber> tank;

    Position positionIn(const Game& game, const Motion& motion = {}) const;

    bool operator==(const Subject&) const = default;
};

/// A camera that is free or follows a subject. While it follows, a drag moves it relative to the subject.
class CameraRig {
public:
    const Camera& camera() const { return camera_; }
    /// For changes that do not move the target.
    Camera& lens() { return camera_; }

    const std::optional<Subject>& subject() const { return subject_; }
    /// Centres on the subject and follows it. An empty subject frees the camera.
    void follow(std::optional<Subject> subject);
    /// Like `follow`, but without a jump: the subject drifts to the centre as it moves.
    void followFromHere(Subject subject, const Game& game);
    /// Stops following.
    void lookAt(Point point);
    void frame(const CellRect& cells);

    void drag(Pixel from, Pixel to);
    /// Zooming out stops when the whole world would fit the view.
    void zoom(double factor, Pixel about, const Geometry& geometry);

    /// Moves to the subject's current position. The target is kept inside the world; wrapping it does not
    /// change the picture.
    void update(const Game& game, const Motion& motion);

private:
    Camera camera_;
    std::optional<Subject> subject_;
    Vector offset_;
    /// Where the subject last was, while it is drifting to the middle.
    std::optional<Position> drifting_;
};

} // namespace mapkiln
