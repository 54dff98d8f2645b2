#include "bake/meshes/models.h"
#include "bake/meshes/sculpt.h"

namespace mapkiln {

namespace {

constexpr Colour kUntinted = Colour::hex(0xFFFFFF);

Sculpt onGround() {
    return Sculpt(Sculpt::Undersides::Open);
}

} // namespace

Model tileModel() {
    return onGround().patch(square(1, 1), kUntinted).model();
}

Model discModel() {
    return onGround().patch(polygon(12, 1, {0, 0, 1}), kUntinted).model();
}

Model treeModel() {
    return onGround()
        .prism(polygon(3, 0.2, {0, 0, -1}), -0.5, Colour::hex(0x7A5636), kNoFace)
        .loft(polygon(6, 1, {0, 0, -0.55}), polygon(6, 0, {0, 0, 0.5}), Colour::hex(0x2F7D48))
        .loft(polygon(6, 0.7, {0, 0, 0.02}), polygon(6, 0, {0, 0, 1}), Colour::hex(0x49A05A))
        .model();
}

/// A gate with a crystal above it, as things drive through a nest's cell.
Model landmarkModel() {
    Sculpt landmark = onGround();
    landmark.patch(polygon(12, 0.9, {0, 0, -0.97}), Colour::hex(0xB0B0B0));
    for (const Vector foot : square(0.85, -1)) {
        landmark.loft(polygon(3, 0.14, foot), polygon(3, 0.1, {foot.x * 0.25, foot.y * 0.25, 0.25}),
                      Colour::hex(0xD8D8D8));
    }
    const Outline waist = polygon(6, 0.55, {0, 0, 0.5});
    return landmark.loft(waist, polygon(6, 0, {0, 0, 0.05}), kUntinted)
        .loft(waist, polygon(6, 0, {0, 0, 1}), kUntinted)
        .model();
}

Model roadModel(unsigned arms) {
    constexpr Colour kAsphalt = Colour::hex(0x575C66);
    constexpr Colour kPavement = Colour::hex(0xB9B6AE);
    constexpr std::array kLines{-1.0, -0.7, 0.7, 1.0};
    const auto isAsphalt = [&](int column, int row) {
        constexpr std::array<unsigned, 9> kArmOf{0, 1, 0, 8, 0, 2, 0, 4, 0};
        return (column == 1 && row == 1) || (arms & kArmOf[3 * row + column]) != 0;
    };
    // Runs of a three-by-three grid, so that nothing is drawn twice.
    Sculpt road = onGround();
    for (int row = 0; row < 3; ++row) {
        for (int first = 0, end = 1; first < 3; ++end) {
            if (end == 3 || isAsphalt(end, row) != isAsphalt(first, row)) {
                road.patch(rectangle(kLines[first], kLines[row], kLines[end], kLines[row + 1], 0.6),
                           isAsphalt(first, row) ? kAsphalt : kPavement);
                first = end;
            }
        }
    }
    if (arms == kRoadArms[2]) {
        road.patch(rectangle(-0.45, -0.05, 0.45, 0.05, 1), Colour::hex(0xE9E2C4));
    }
    return road.model();
}

} // namespace mapkiln
