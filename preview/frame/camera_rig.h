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

/// A camera that roams free or follows a subject. While it follows, a drag moves it relative to the subject.
class CameraRig {
public:
    const Camera& camera() const { return camera_; }
    /// For what does not move the target.
    Camera& lens() { return camera_; }

    const std::optional<Subject>& subject() const { return subject_; }
    /// Nothing for the free view. The subject is put in the middle.
    void follow(std::optional<Subject> subject);
    /// The same, but the picture does not jump: the subject drifts to the middle as it moves.
    void takeUp(Subject subject, const Game& game);
    /// Frees the view.
    void lookAt(Point point);
    void frame(const CellRect& cells);

    void drag(Pixel from, Pixel to);
    void zoom(double factor, Pixel about);

    /// Goes to where the subject now is. The target is kept in the world: round the wrap, the picture is the
    /// same.
    void update(const Game& game, const Motion& motion);

private:
    Camera camera_;
    std::optional<Subject> subject_;
    Vector offset_;
    /// Where the subject last was, while it is drifting to the middle.
    std::optional<Position> drifting_;
};

} // namespace mapkiln
