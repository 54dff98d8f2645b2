#include "bake/art/mesh_builder.h"
#include "bake/art/models.h"

namespace mapkiln {

namespace {

constexpr Colour kPlaster = Colour::hex(0xFBF4E6);
constexpr Colour kStone = Colour::hex(0xDCD8D0);
constexpr Colour kBrick = Colour::hex(0xCF9478);
constexpr Colour kGlass = Colour::hex(0x4C6A88);
constexpr Colour kTerracotta = Colour::hex(0xDB7654);
constexpr Colour kRust = Colour::hex(0xBB5E4A);
constexpr Colour kSlate = Colour::hex(0x6D83A0);
constexpr Colour kConcrete = Colour::hex(0xC4C7CC);

/// Walls with one row of windows. There is no top face unless `cap` gives its colour.
MeshBuilder storey(const Outline& plan, double top, Colour walls, int windows, Colour cap = kNoFace) {
    MeshBuilder builder(MeshBuilder::Undersides::Open);
    builder.prism(plan, top, walls, cap).windows(plan, windows, top * 0.45 - 0.55, top * 0.8 - 0.2, kGlass);
    return builder;
}

} // namespace

Model towerModel() {
    const Outline plan = square(0.8, -1);
    return storey(plan, 0.45, kStone, 1)
        .loft(square(0.95, 0.45), square(0, 1), Colour::hex(0x5FA893))
        .model();
}

Model cottageModel() {
    return storey(rectangle(-0.92, -0.85, 0.92, 0.85, -1), 0.15, kPlaster, 2)
        .loft(square(1, 0.15), rectangle(-0.92, 0, 0.92, 0, 1), kTerracotta)
        .model();
}

Model villaModel() {
    return storey(square(0.88, -1), 0.3, kPlaster, 2)
        .loft(square(1, 0.3), rectangle(-0.25, 0, 0.25, 0, 1), kRust)
        .model();
}

Model flatsModel() {
    const Outline plan = square(0.92, -1);
    return storey(plan, 0.8, kBrick, 1, kConcrete)
        .prism(rectangle(-0.6, -0.6, 0.1, 0, 0.8), 1, kStone, kPlaster)
        .model();
}

Model shopModel() {
    return storey(rectangle(-0.95, -0.95, 0.6, 0.95, -1), 1, kPlaster, 1, Colour::hex(0xD9BE94))
        .patch({{0.6, -0.9, 0.6}, {0.6, 0.9, 0.6}, {1, 0.9, 0.2}, {1, -0.9, 0.2}}, Colour::hex(0xE0534B))
        .model();
}

Model workshopModel() {
    MeshBuilder workshop = storey(square(0.95, -1), 0.3, kBrick, 1);
    for (const double west : {-0.95, 0.0}) {
        workshop.loft(rectangle(west, -0.95, west + 0.95, 0.95, 0.3),
                      rectangle(west + 0.1, -0.95, west + 0.1, 0.95, 1), kSlate);
    }
    return workshop.model();
}

Model siloModel() {
    return MeshBuilder(MeshBuilder::Undersides::Open)
        .prism(polygon(6, 0.95, {0, 0, -1}), 0.45, kStone, kNoFace)
        .loft(polygon(6, 1, {0, 0, 0.45}), polygon(6, 0, {0, 0, 1}), Colour::hex(0xE0A458))
        .model();
}

Model terraceModel() {
    return storey(square(0.92, -1), 0.45, kPlaster, 2)
        .loft(square(1, 0.45), square(0.62, 1), kSlate, Colour::hex(0x8FA1B8))
        .model();
}

Model chapelModel() {
    return storey(rectangle(-0.95, -0.8, 0.95, 0.8, -1), -0.35, kStone, 1)
        .loft(rectangle(-1, -0.95, 1, 0.95, -0.35), rectangle(-0.95, 0, 0.95, 0, 0.1), kRust)
        .prism(rectangle(0.25, -0.33, 0.9, 0.33, -0.3), 0.4, kPlaster, kNoFace)
        .loft(rectangle(0.15, -0.42, 1, 0.42, 0.4), rectangle(0.58, 0, 0.58, 0, 1), kSlate)
        .model();
}

} // namespace mapkiln
