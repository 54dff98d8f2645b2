#include "preview/frame/camera.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mapkiln {

namespace {

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

/// The distance, in pixels, from the eye to the image plane.
double focalLengthOf(const Camera& camera) {
    return camera.viewport.height / 2.0 / std::tan(radians(camera.fieldOfView) / 2);
}

struct Axes {
    Vector right;
    Vector down;
    Vector ahead;
};

Axes axesOf(const Camera& camera) {
    const Vector right{std::cos(radians(camera.yaw)), -std::sin(radians(camera.yaw)), 0};
    const Vector back{-right.y, right.x, 0};
    const double sin = std::sin(radians(camera.pitch));
    const double cos = std::cos(radians(camera.pitch));
    return {right, back * cos + Vector{0, 0, -sin}, back * -sin + Vector{0, 0, -cos}};
}

} // namespace

Point pointOf(Position position, double height) {
    return {static_cast<double>(position.x) / kSubcells, static_cast<double>(position.y) / kSubcells, height};
}

Position positionOf(Point point) {
    return {static_cast<int>(std::floor(point.x * kSubcells)),
            static_cast<int>(std::floor(point.y * kSubcells))};
}

Point Camera::eye() const {
    return target - axesOf(*this).ahead * distance;
}

Pixel Camera::pixelOf(Point point) const {
    const Axes axes = axesOf(*this);
    const Vector offset = point - eye();
    const double scale = focalLengthOf(*this) / dot(offset, axes.ahead);
    return {viewport.width / 2.0 + dot(offset, axes.right) * scale,
            viewport.height / 2.0 + dot(offset, axes.down) * scale};
}

Point Camera::pointAt(Pixel pixel, double height) const {
    const Axes axes = axesOf(*this);
    const Vector ray = axes.ahead + (axes.right * (pixel.x - viewport.width / 2.0) +
                                     axes.down * (pixel.y - viewport.height / 2.0)) *
                                        (1 / focalLengthOf(*this));
    // A ray above the horizon never hits the floor, so clamp its slope.
    constexpr double kMinDescent = 0.05;
    const Point hit = eye() + ray * ((eye().z - height) / std::max(-ray.z, kMinDescent));
    return {hit.x, hit.y, height};
}

void Camera::frame(const CellRect& cells) {
    const Vector half{cells.size.width / 2.0, cells.size.height / 2.0, 0};
    target = Point{1.0 * cells.origin.x, 1.0 * cells.origin.y, 0} + half;
    const Axes axes = axesOf(*this);
    const double focal = focalLengthOf(*this);
    distance = kDistances.min;
    for (const Vector corner : {half, half * -1, Vector{half.x, -half.y, 0}, Vector{-half.x, half.y, 0}}) {
        const double depth = 2 * focal *
                             std::max(std::abs(dot(corner, axes.right)) / viewport.width,
                                      std::abs(dot(corner, axes.down)) / viewport.height);
        distance = std::min(std::max(distance, depth - dot(corner, axes.ahead)), kDistances.max);
    }
}

void Camera::drag(Pixel from, Pixel to) {
    target = target + pointAt(from) - pointAt(to);
}

void Camera::orbit(Pixel from, Pixel to) {
    constexpr double kDegreesPerPixel = 0.3;
    yaw = std::remainder(yaw - (to.x - from.x) * kDegreesPerPixel, 360);
    pitch = std::clamp(pitch - (to.y - from.y) * kDegreesPerPixel, kPitches.min, kPitches.max);
}

void Camera::zoom(double factor, Pixel about) {
    const Point held = pointAt(about);
    distance = std::clamp(distance / factor, kDistances.min, kDistances.max);
    target = target + held - pointAt(about);
}

Frustum::Frustum(const Camera& camera)
    : eye_(camera.eye()), ahead_(axesOf(camera).ahead), focalLength_(focalLengthOf(camera)) {
    const Axes axes = axesOf(camera);
    const auto side = [&](Vector inward, int pixels) {
        return (inward * focalLength_ + ahead_ * (pixels / 2.0)) *
               (1 / std::hypot(focalLength_, pixels / 2.0));
    };
    sides_ = {side(axes.right, camera.viewport.width), side(axes.right * -1, camera.viewport.width),
              side(axes.down, camera.viewport.height), side(axes.down * -1, camera.viewport.height)};
}

bool Frustum::sees(Point centre, double radius) const {
    return std::all_of(sides_.begin(), sides_.end(),
                       [&](Vector side) { return dot(centre - eye_, side) > -radius; });
}

bool Frustum::sees(const CellRect& cells, double height) const {
    return std::all_of(sides_.begin(), sides_.end(), [&](Vector side) {
        const Point furthestIn{1.0 * cells.origin.x + (side.x > 0 ? cells.size.width : 0),
                               1.0 * cells.origin.y + (side.y > 0 ? cells.size.height : 0),
                               side.z > 0 ? height : 0};
        return dot(furthestIn - eye_, side) > 0;
    });
}

double Frustum::pixelsPerCellAt(Point point) const {
    return focalLength_ / std::max(dot(point - eye_, ahead_), 0.1);
}

} // namespace mapkiln
