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

/// Of no size if there are no triangles.
Bounds boundsOf(const Model& model);

/// The level unit vector so many degrees clockwise from +x. It is the same on every machine.
Vector directionAt(int degrees);

/// Moves every corner to what a function gives for it.
template <typename Move>
void moveCorners(Model& model, Move move) {
    for (Triangle& triangle : model) {
        for (Vector& corner : triangle.corners) {
            corner = move(corner);
        }
    }
}

/// About the z axis, clockwise seen from above.
Vector turned(Vector point, int degrees);

/// Scales a model evenly, so that `whole` stands on the floor of the box from -1 to 1 and touches its sides
/// or top. The pivot's x and y, or else those of the middle, go to the box's centre.
void fitToUnitBox(Model& model, const Bounds& whole, std::optional<Vector> pivot = {});

/// Stretches each axis to fill the box. A flat model goes to the top.
void stretchToUnitBox(Model& model);

} // namespace mapkiln
