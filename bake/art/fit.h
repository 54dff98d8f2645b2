#pragma once

#include "bake/art/mesh.h"

#include <optional>

namespace mapkiln {

struct Bounds {
    Vector low;
    Vector high;

    Vector size() const { return high - low; }
    Vector centre() const { return (low + high) * 0.5; }
};

/// Zero-sized if there are no triangles.
Bounds boundsOf(const Model& model);

/// The horizontal unit vector at an angle clockwise from +x. It is the same on every machine.
Vector directionAt(int degrees);

/// Replaces every corner with `move(corner)`.
template <typename Move>
void moveCorners(Model& model, Move move) {
    for (Triangle& triangle : model) {
        for (Vector& corner : triangle.corners) {
            corner = move(corner);
        }
    }
}

/// Rotates about the z axis, clockwise seen from above.
Vector turned(Vector point, int degrees);

/// Scales a model uniformly, so that `whole` stands on the floor of the box from -1 to 1 and touches its
/// sides or top. It is centred in x and y on the pivot, or on `whole` if there is no pivot.
void fitToUnitBox(Model& model, const Bounds& whole, std::optional<Vector> pivot = {});

/// Stretches each axis to fill the box. A flat model goes to the top.
void stretchToUnitBox(Model& model);

} // namespace mapkiln
