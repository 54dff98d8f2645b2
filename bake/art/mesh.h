#pragma once

#include "bake/base/colours.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace mapkiln {

/// +x is forward, +y is to the right, and +z is up.
struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vector&) const = default;
};

constexpr Vector operator+(Vector a, Vector b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vector operator-(Vector a, Vector b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vector operator*(Vector a, double scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
constexpr double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Component-wise product.
constexpr Vector times(Vector a, Vector b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}
inline double length(Vector a) {
    return std::sqrt(dot(a, a));
}
/// Normalises. The zero vector stays zero.
inline Vector unit(Vector a) {
    const double size = length(a);
    return size > 0 ? a * (1 / size) : a;
}

/// Red, green and blue, from 0 to 1.
constexpr Vector channelsOf(Colour colour) {
    return {colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0};
}
/// The inverse of `channelsOf`. The result is opaque, and channels are clamped.
Colour colourOf(Vector channels);

struct Triangle {
    std::array<Vector, 3> corners;
    Colour colour;

    /// The face normal, not normalised.
    constexpr Vector outward() const { return cross(corners[1] - corners[0], corners[2] - corners[0]); }
};

/// Full-precision triangles, before quantising to bytes.
using Model = std::vector<Triangle>;

/// The game's 12-byte vertex. In the position and normal, 127 represents 1 and the fourth component is 0.
struct Vertex {
    std::array<std::int8_t, 4> position;
    std::array<std::int8_t, 4> normal;
    Colour colour;

    Vector at() const {
        return Vector{1.0 * position[0], 1.0 * position[1], 1.0 * position[2]} * (1.0 / 127);
    }
    Vector facing() const { return Vector{1.0 * normal[0], 1.0 * normal[1], 1.0 * normal[2]} * (1.0 / 127); }

    bool operator==(const Vertex&) const = default;
};

static_assert(sizeof(Vertex) == 12);

/// A flat-shaded triangle list, inside the box from -1 to 1.
using Mesh = std::vector<Vertex>;

/// Drops triangles that become degenerate. The game does not scale normals, so they are computed for the
/// model as drawn, stretched by `proportions`.
Mesh quantise(const Model& model, Vector proportions = {1, 1, 1});

/// The triangle that begins at a vertex.
inline Triangle triangleAt(const Mesh& mesh, std::size_t first) {
    return {{mesh[first].at(), mesh[first + 1].at(), mesh[first + 2].at()}, mesh[first].colour};
}

} // namespace mapkiln
