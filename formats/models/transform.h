#pragma once

#include "bake/art/mesh.h"

namespace mapkiln {

/// An affine transform: where the three axes and the origin go.
struct Transform {
    std::array<Vector, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vector origin;

    /// From a 4 x 4 matrix, column by column.
    static Transform fromMatrix(const std::array<double, 16>& m) {
        return {{{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}}}, {m[12], m[13], m[14]}};
    }

    /// Scales, then rotates by a unit quaternion x, y, z, w, then moves.
    static Transform fromParts(Vector translation, const std::array<double, 4>& rotation, Vector scale) {
        const Vector axis{rotation[0], rotation[1], rotation[2]};
        const auto rotated = [&](Vector direction) {
            return direction + cross(axis, cross(axis, direction) + direction * rotation[3]) * 2;
        };
        return {{rotated({scale.x, 0, 0}), rotated({0, scale.y, 0}), rotated({0, 0, scale.z})}, translation};
    }

    Vector along(Vector direction) const {
        return axes[0] * direction.x + axes[1] * direction.y + axes[2] * direction.z;
    }
    Vector of(Vector point) const { return origin + along(point); }
    Transform of(const Transform& inner) const {
        return {{along(inner.axes[0]), along(inner.axes[1]), along(inner.axes[2])}, of(inner.origin)};
    }
    bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }
};

} // namespace mapkiln
