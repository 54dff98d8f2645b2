#include "preview/frame/camera.h"

#include <cmath>
#include <numbers>

namespace mapkiln {

namespace {

constexpr double kNearest = 5;
constexpr double kFarthest = 400;

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

/// The distance, in pixels, from the eye to the picture.
double focalLength(const Camera& camera) {
    return camera.viewport.height / 2.0 / std::tan(radians(camera.fieldOfView) / 2);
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
    return {target.x, target.y + distance * std::sin(radians(pitch)), distance * std::cos(radians(pitch))};
}

Pixel Camera::pixelOf(Point point) const {
    const double sin = std::sin(radians(pitch));
    const double cos = std::cos(radians(pitch));
    const Point from = eye();
    const double depth = (from.y - point.y) * sin + (from.z - point.z) * cos;
    const double down = (point.y - from.y) * cos + (from.z - point.z) * sin;
    const double scale = focalLength(*this) / depth;
    return {viewport.width / 2.0 + (point.x - from.x) * scale, viewport.height / 2.0 + down * scale};
}

Point Camera::pointAt(Pixel pixel, double height) const {
    const double sin = std::sin(radians(pitch));
    const double cos = std::cos(radians(pitch));
    const double right = (pixel.x - viewport.width / 2.0) / focalLength(*this);
    const double down = (pixel.y - viewport.height / 2.0) / focalLength(*this);
    const Point from = eye();
    // A pointer dragged far above the view would pass the horizon.
    constexpr double kLeastDescent = 0.05;
    const double reach = (from.z - height) / std::max(cos + down * sin, kLeastDescent);
    return {from.x + right * reach, from.y + (down * cos - sin) * reach, height};
}

CellRect Camera::visibleCells() const {
    // The top of the picture is the furthest away, and so the widest.
    const Cell northWest = cellOf(positionOf(pointAt({0, 0})));
    const Cell northEast = cellOf(positionOf(pointAt({static_cast<double>(viewport.width), 0})));
    const Cell south = cellOf(positionOf(pointAt({0, static_cast<double>(viewport.height)})));
    constexpr int kOverhang = 2;
    return CellRect::spanning(northWest, {northEast.x, south.y}).inset(-kOverhang);
}

void Camera::frame(const CellRect& cells) {
    target = {cells.origin.x + cells.size.width / 2.0, cells.origin.y + cells.size.height / 2.0, 0};
    // The south-east corner is the nearest, and so the last to come into view.
    const Point corner{cells.last().x + 1.0, cells.last().y + 1.0, 0};
    for (distance = kNearest; distance < kFarthest; distance *= 1.02) {
        const Pixel pixel = pixelOf(corner);
        if (eye().y > corner.y - distance && pixel.x > 0 && pixel.x <= viewport.width && pixel.y > 0 &&
            pixel.y <= viewport.height) {
            return;
        }
    }
}

void Camera::drag(Pixel from, Pixel to) {
    const Point held = pointAt(from);
    const Point under = pointAt(to);
    target = {target.x + held.x - under.x, target.y + held.y - under.y, 0};
}

void Camera::zoom(double factor, Pixel about) {
    const Point held = pointAt(about);
    distance = std::clamp(distance / factor, kNearest, kFarthest);
    drag(pixelOf(held), about);
}

} // namespace mapkiln
