#include "bake/art/mesh_builder.h"
#include "bake/art/models.h"

namespace mapkiln {

namespace {

constexpr Colour kUntinted = Colour::hex(0xFFFFFF);

MeshBuilder onGround() {
    return MeshBuilder(MeshBuilder::Undersides::Open);
}

} // namespace

Model grassModel() {
    return onGround().patch(square(1, 1), Colour::hex(0x74B86E)).model();
}

Model treeModel() {
    return onGround()
        .prism(polygon(3, 0.2, {0, 0, -1}), -0.5, Colour::hex(0x7A5636), kNoFace)
        .loft(polygon(6, 1, {0, 0, -0.55}), polygon(6, 0, {0, 0, 0.5}), Colour::hex(0x2F7D48))
        .loft(polygon(6, 0.7, {0, 0, 0.02}), polygon(6, 0, {0, 0, 1}), Colour::hex(0x49A05A))
        .model();
}

/// An open frame with a crystal on top, because tanks and mites pass through a nest's cell.
Model landmarkModel() {
    MeshBuilder landmark = onGround();
    for (const Vector foot : square(0.85, -1)) {
        landmark.loft(polygon(3, 0.14, foot), polygon(3, 0.1, {foot.x * 0.25, foot.y * 0.25, 0.25}),
                      Colour::hex(0xD8D8D8));
    }
    const Outline waist = polygon(6, 0.55, {0, 0, 0.5});
    return landmark.loft(waist, polygon(6, 0, {0, 0, 0.05}), kUntinted)
        .loft(waist, polygon(6, 0, {0, 0, 1}), kUntinted)
        .model();
}

Model roadModel(Sides sides) {
    constexpr Colour kAsphalt = Colour::hex(0x6A6F7A);
    constexpr std::array kLines{-1.0, -0.7, 0.7, 1.0};
    const auto isAsphalt = [&](int column, int row) {
        constexpr std::array<unsigned, 9> kSideOf{0, 1, 0, 8, 0, 2, 0, 4, 0};
        return (column == 1 && row == 1) || (sides.bits & kSideOf[3 * row + column]) != 0;
    };
    // Horizontal runs of a 3x3 grid, all level with the grass, so that no gap shows between tiles.
    MeshBuilder road = onGround();
    for (int row = 0; row < 3; ++row) {
        if (row == 1 && sides == Sides::of({Compass::East, Compass::West})) {
            constexpr double kHalfLine = 0.05;
            road.patch(rectangle(-1, kLines[1], 1, -kHalfLine, 1), kAsphalt)
                .patch(rectangle(-1, kHalfLine, 1, kLines[2], 1), kAsphalt)
                .patch(rectangle(-1, -kHalfLine, 0, kHalfLine, 1), kAsphalt)
                .patch(rectangle(0, -kHalfLine, 1, kHalfLine, 1), Colour::hex(0xE9E2C4));
            continue;
        }
        for (int first = 0, end = 1; first < 3; ++end) {
            if (end == 3 || isAsphalt(end, row) != isAsphalt(first, row)) {
                road.patch(rectangle(kLines[first], kLines[row], kLines[end], kLines[row + 1], 1),
                           isAsphalt(first, row) ? kAsphalt : kPavement);
                first = end;
            }
        }
    }
    return road.model();
}

} // namespace mapkiln
