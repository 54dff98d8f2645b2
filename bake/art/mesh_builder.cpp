#include "bake/art/mesh_builder.h"

#include <cassert>

namespace mapkiln {

namespace {

Vector middleOf(const Outline& outline) {
    Vector sum;
    for (const Vector corner : outline) {
        sum = sum + corner;
    }
    return sum * (1.0 / static_cast<double>(outline.size()));
}

} // namespace

Outline rectangle(double west, double north, double east, double south, double z) {
    return {{west, north, z}, {east, north, z}, {east, south, z}, {west, south, z}};
}

Outline square(double half, double z) {
    return rectangle(-half, -half, half, half, z);
}

Outline polygon(int sides, double radius, Vector centre) {
    constexpr double kCos30 = 0.8660254037844386;
    constexpr std::array<double, 12> kCosines{1,  kCos30,  0.5,  0, -0.5, -kCos30,
                                              -1, -kCos30, -0.5, 0, 0.5,  kCos30};
    assert(12 % sides == 0);
    Outline outline;
    for (int index = 0; index < 12; index += 12 / sides) {
        outline.push_back(centre + Vector{kCosines[index], kCosines[(index + 9) % 12], 0} * radius);
    }
    return outline;
}

Outline lifted(Outline outline, double z) {
    for (Vector& corner : outline) {
        corner.z = z;
    }
    return outline;
}

void MeshBuilder::face(const std::vector<Vector>& corners, Vector inside, Colour colour) {
    for (std::size_t last = 2; last < corners.size() && colour != kNoFace; ++last) {
        Triangle triangle{{corners[0], corners[last - 1], corners[last]}, colour};
        if (dot(triangle.outward(), corners[0] - inside) < 0) {
            std::swap(triangle.corners[1], triangle.corners[2]);
        }
        model_.push_back(triangle);
    }
}

MeshBuilder& MeshBuilder::loft(const Outline& bottom, const Outline& top, Colour sides, Colour cap) {
    const Vector inside = (middleOf(bottom) + middleOf(top)) * 0.5;
    for (std::size_t corner = 0; corner < bottom.size(); ++corner) {
        const std::size_t next = (corner + 1) % bottom.size();
        face({bottom[corner], bottom[next], top[next], top[corner]}, inside, sides);
    }
    face(top, inside, cap);
    face(bottom, inside, undersides_ == Undersides::Closed ? sides : kNoFace);
    return *this;
}

MeshBuilder& MeshBuilder::patch(const Outline& outline, Colour colour) {
    face(outline, middleOf(outline) - Vector{0, 0, 1}, colour);
    return *this;
}

MeshBuilder& MeshBuilder::windows(const Outline& walls, int perSide, double bottomZ, double topZ,
                                  Colour colour) {
    const Vector middle = middleOf(walls);
    for (std::size_t corner = 0; corner < walls.size(); ++corner) {
        // Offset slightly from the wall to avoid z-fighting.
        const Vector from = middle + (walls[corner] - middle) * 1.025;
        const Vector along =
            (middle + (walls[(corner + 1) % walls.size()] - middle) * 1.025 - from) * (1 / (perSide + 0.4));
        for (int pane = 0; pane < perSide; ++pane) {
            const Outline sill = lifted({from + along * (pane + 0.4), from + along * (pane + 1)}, bottomZ);
            const Outline head = lifted(sill, topZ);
            face({sill[0], sill[1], head[1], head[0]}, middle, colour);
        }
    }
    return *this;
}

} // namespace mapkiln
