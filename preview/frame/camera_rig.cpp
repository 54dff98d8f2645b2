#include "preview/frame/camera_rig.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mapkiln {

Position Subject::positionIn(const Game& game, const Motion& motion) const {
    const Geometry& geometry = game.world().geometry();
    return (tank ? motion.of(&Poses::hulls, *tank, {game.tanks()[*tank].body.position}, geometry)
                 : motion.of(&Poses::walkers, 0, {game.walker()->feet}, geometry))
        .position;
}

void CameraRig::follow(std::optional<Subject> subject) {
    subject_ = subject;
    offset_ = {};
    drifting_.reset();
}

void CameraRig::followFromHere(Subject subject, const Game& game) {
    if (subject_ != subject) {
        subject_ = subject;
        drifting_ = subject.positionIn(game);
        offset_ = pointOf(Position{} +
                          deltaBetween(game.world().geometry(), *drifting_, positionOf(camera_.target)));
    }
}

void CameraRig::lookAt(Point point) {
    follow(std::nullopt);
    camera_.target = point;
}

void CameraRig::frame(const CellRect& cells) {
    follow(std::nullopt);
    camera_.frame(cells);
}

void CameraRig::drag(Pixel from, Pixel to) {
    const Point before = camera_.target;
    camera_.drag(from, to);
    offset_ = offset_ + camera_.target - before;
    drifting_.reset();
}

void CameraRig::zoom(double factor, Pixel about, const Geometry& geometry) {
    Camera whole = camera_;
    whole.frame(geometry.cells());
    constexpr double kMargin = 1.25;
    camera_.zoom(std::max(factor, std::min(camera_.distance / (kMargin * whole.distance), 1.0)),
                 subject_ ? camera_.pixelOf(camera_.target) : about);
}

void CameraRig::update(const Game& game, const Motion& motion) {
    const Geometry& geometry = game.world().geometry();
    if (subject_) {
        const Position now = subject_->positionIn(game, motion);
        if (drifting_) {
            const Delta moved = deltaBetween(geometry, std::exchange(*drifting_, now), now);
            offset_ = offset_ * std::exp(-std::hypot(moved.dx, moved.dy) / (4.0 * kSubcells));
        }
        camera_.target = pointOf(now) + offset_;
    }
    const auto keepIn = [&](double& along, double length) {
        along = geometry.wraps ? along - length * std::floor(along / length) : std::clamp(along, 0.0, length);
    };
    keepIn(camera_.target.x, geometry.worldSize().width);
    keepIn(camera_.target.y, geometry.worldSize().height);
}

} // namespace mapkiln
