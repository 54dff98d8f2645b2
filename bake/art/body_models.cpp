#include "bake/art/mesh_builder.h"
#include "bake/art/models.h"

namespace mapkiln {

namespace {

constexpr Colour grey(int level) {
    return Colour::hex(0x010101 * level);
}

MeshBuilder closed() {
    return MeshBuilder(MeshBuilder::Undersides::Closed);
}

} // namespace

Model cubeModel() {
    return closed().prism(square(1, -1), 1, grey(255), grey(255)).model();
}

Model miteModel() {
    MeshBuilder mite(MeshBuilder::Undersides::Open);
    mite.loft(polygon(6, 0.68, {-0.3, 0, -0.6}), polygon(6, 0, {-0.25, 0, 0.9}), grey(255));
    mite.loft(polygon(3, 0.42, {0.5, 0, -0.6}), polygon(3, 0, {0.45, 0, 0.25}), grey(120));
    for (const double side : {-1.0, 1.0}) {
        for (const double along : {-0.7, 0.0, 0.7}) {
            mite.patch({{0.4 * along - 0.35, 0.3 * side, -0.4},
                        {0.4 * along - 0.05, 0.3 * side, -0.4},
                        {along - 0.1, side, -1}},
                       grey(60));
        }
    }
    return mite.model();
}

Model hullModel() {
    MeshBuilder hull = closed();
    for (const double side : {-1.0, 1.0}) {
        const Outline belt = rectangle(-0.88, 0.42 * side, 0.88, 0.76 * side, -0.74);
        hull.loft(rectangle(-0.66, 0.42 * side, 0.66, 0.76 * side, -1), belt, grey(45), kNoFace);
        hull.loft(belt, rectangle(-0.78, 0.42 * side, 0.78, 0.76 * side, -0.5), grey(60), grey(50));
        for (int link = -3; link <= 3; ++link) {
            hull.patch(rectangle(0.22 * link - 0.04, 0.46 * side, 0.22 * link + 0.04, 0.76 * side, -0.48),
                       grey(125));
        }
    }
    hull.loft(rectangle(-0.8, -0.5, 0.84, 0.5, -0.75), rectangle(-0.72, -0.46, 0.5, 0.46, -0.22), grey(215),
              grey(240));
    return hull.patch(rectangle(-0.68, -0.28, -0.54, 0.28, -0.2), grey(90)).model();
}

Model turretModel() {
    return closed()
        .loft(polygon(6, 0.46, {0, 0, -0.22}), polygon(6, 0.34, {-0.03, 0, 0.2}), grey(225), grey(255))
        .prism(polygon(6, 0.14, {-0.1, 0.06, 0.2}), 0.28, grey(140), grey(160))
        .prism(rectangle(0.3, -0.065, 0.86, 0.065, -0.06), 0.08, grey(110), grey(130))
        .prism(rectangle(0.86, -0.1, 1, 0.1, -0.1), 0.12, grey(70), grey(85))
        .model();
}

Model arrowModel() {
    return closed()
        .loft(square(0, -1), square(0.9, 0.15), grey(235), grey(255))
        .prism(square(0.36, 0.15), 1, grey(225), grey(255))
        .model();
}

} // namespace mapkiln
