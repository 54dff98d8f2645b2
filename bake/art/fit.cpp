#include "bake/art/fit.h"

#include <algorithm>
#include <numbers>

namespace mapkiln {

Bounds boundsOf(const Model& model) {
    Vector low = model.empty() ? Vector{} : model.front().corners.front();
    Vector high = low;
    for (const Triangle& triangle : model) {
        for (const Vector corner : triangle.corners) {
            low = {std::min(low.x, corner.x), std::min(low.y, corner.y), std::min(low.z, corner.z)};
            high = {std::max(high.x, corner.x), std::max(high.y, corner.y), std::max(high.z, corner.z)};
        }
    }
    return {low, high};
}

Vector directionAt(int degrees) {
    // Maths libraries differ in the last bits of sine and cosine, so those bits are rounded off.
    const auto rounded = [](double value) { return std::round(value * 0x1p30) * 0x1p-30; };
    const double radians = degrees * std::numbers::pi / 180;
    return {rounded(std::cos(radians)), rounded(std::sin(radians)), 0};
}

Vector turned(Vector point, int degrees) {
    const Vector direction = directionAt(degrees);
    return {point.x * direction.x - point.y * direction.y, point.x * direction.y + point.y * direction.x,
            point.z};
}

void fitToUnitBox(Model& model, const Bounds& whole, std::optional<Vector> pivot) {
    const Vector middle = pivot.value_or(whole.centre());
    const Vector offCentre = middle - whole.centre();
    const double longest = std::max({whole.size().x + 2 * std::abs(offCentre.x),
                                     whole.size().y + 2 * std::abs(offCentre.y), whole.size().z});
    const Vector baseCentre{middle.x, middle.y, whole.low.z};
    moveCorners(model, [&](Vector corner) {
        return (corner - baseCentre) * (longest > 0 ? 2 / longest : 0) + Vector{0, 0, -1};
    });
}

void stretchToUnitBox(Model& model) {
    const Bounds bounds = boundsOf(model);
    const auto stretched = [&](Vector corner, double Vector::*axis, double whenFlat) {
        // Exporters leave rounding errors in what is meant to be flat.
        return bounds.size().*axis > 1e-5 * length(bounds.size())
                   ? (corner.*axis - bounds.centre().*axis) * 2 / (bounds.size().*axis)
                   : whenFlat;
    };
    moveCorners(model, [&](Vector corner) {
        return Vector{stretched(corner, &Vector::x, 0), stretched(corner, &Vector::y, 0),
                      stretched(corner, &Vector::z, 1)};
    });
}

} // namespace mapkiln
