#include "bake/art/styles/sculptures.h"

namespace mapkiln {

namespace {

constexpr Colour kBoxwood = Colour::hex(0x3F9A50);
constexpr Colour kForestFloor = Colour::hex(0x4A9250);

Sketch pine(double radius, double height, Colour needles) {
    Sketch tree = Sketch().prism(polygon(4, 0.1, {}), 0.2 * height, kDarkTimber, kNoFace);
    for (int tier = 0; tier < 3; ++tier) {
        tree.lathe(
            6, {},
            {{radius * (1 - 0.22 * tier), height * (0.15 + 0.23 * tier)}, {0, height * (0.62 + 0.19 * tier)}},
            shaded(needles, 0.9 + 0.12 * tier));
    }
    return tree;
}

Sketch broadleaf(double radius, double height, Colour leaves) {
    const double crown = height - 1.9 * radius;
    const auto ring = [&](double across, double up) {
        return polygon(6, across * radius, {0, 0, crown + up * radius});
    };
    return Sketch()
        .loft(polygon(4, 0.14, {}), polygon(4, 0.09, {0, 0, crown + 0.1}), kDarkTimber)
        .loft(ring(0.45, 0), ring(1, 0.6), shaded(leaves, 0.85))
        .loft(ring(1, 0.6), ring(0.85, 1.35), leaves)
        .loft(ring(0.85, 1.35), ring(0.3, 1.9), shaded(leaves, 1.1), shaded(leaves, 1.16));
}

Sketch mound(Vector foot, double radius, double height, Colour colour) {
    return Sketch().lathe(6, foot, {{radius, 0}, {0.85 * radius, 0.6 * height}, {0.4 * radius, height}},
                          colour);
}

Sculpture broadleaves(Colour large, Colour small) {
    const auto crown = [](Vector foot, double radius, double height, Colour leaves) {
        return Sketch().lathe(
            4, foot, {{0.1, 0}, {1.1 * radius, height - 1.1 * radius}, {0.45 * radius, height}}, leaves);
    };
    const Sketch block = groundIn(kForestFloor).add(crown({-0.18, -0.18, 0}, 0.74, 2.5, large));
    return {Sketch()
                .base(kForestFloor)
                .add(broadleaf(0.74, 2.5, large), 10, {-0.24, -0.22, 0})
                .add(broadleaf(0.5, 1.6, small), 40, {0.48, 0.46, 0})
                .add(mound({-0.55, 0.62, 0}, 0.36, 0.5, kBoxwood))
                .add(mound({0.64, -0.58, 0}, 0.33, 0.42, shaded(kBoxwood, 1.15))),
            block, Sketch().add(block).add(crown({0.44, 0.44, 0}, 0.5, 1.6, small))};
}

} // namespace

Sculpture sculptHedge(const Site& site) {
    constexpr double kReach = 0.66;
    constexpr double kBevel = 0.14;
    constexpr double kShoulder = 0.8;
    constexpr double kTop = 0.98;
    Sculpture hedge{Sketch().base(site.grass), groundIn(site.farGrass)};
    for (const Outline& part : insideOf(site.joins, kReach, 0)) {
        hedge.full.prism(part, kShoulder, shaded(kBoxwood, 0.9), kBoxwood);
        hedge.block.prism(part, kTop - 0.06, shaded(kBoxwood, 0.9), shaded(kBoxwood, 1.1));
    }
    for (const Outline& part : insideOf(site.joins, kReach - kBevel, kShoulder)) {
        hedge.full.prism(part, kTop - 0.06, kBoxwood, shaded(kBoxwood, 1.1));
    }
    for (int tuft = 0; tuft < 4; ++tuft) {
        hedge.full.add(Sketch().lathe(6, {0.24, 0.2 + 0.04 * tuft, 0}, {{0.26, kTop - 0.08}, {0.12, kTop}},
                                      mottled(shaded(kBoxwood, 1.2), tuft, 0.07)),
                       90 * tuft);
    }
    for (const auto [degrees, north, south] : edgesOf(site.joins, kReach)) {
        for (int seed = degrees / 90; const double y : {-0.75, -0.25, 0.25, 0.75}) {
            if (y > north && y < south) {
                const double z = 0.3 + 0.1 * (++seed % 3);
                hedge.full.add(Sketch()
                                   .lathe(6, {kReach - 0.1, y, 0},
                                          {{0.16, z - 0.3}, {0.25, z + 0.15}, {0.1, z + 0.44}},
                                          mottled(shaded(kBoxwood, 1.06), seed, 0.12))
                                   .lathe(3, {kReach + 0.08, y + 0.05, z + 0.2}, {{0.07, 0}, {0, 0.13}},
                                          seed % 2 == 0 ? Colour::hex(0xF78FB3) : kWhitewash),
                               degrees);
            }
        }
    }
    return hedge;
}

Sculpture sculptPines(const Site& /*site*/) {
    constexpr Colour kNeedles = Colour::hex(0x2F8455);
    return {Sketch()
                .base(kForestFloor)
                .add(pine(0.68, 3.3, kNeedles), 0, {-0.3, -0.34, 0})
                .add(pine(0.52, 2.4, Colour::hex(0x44985A)), 20, {0.47, 0.2, 0})
                .add(pine(0.42, 1.7, Colour::hex(0x5AA85C)), 40, {-0.36, 0.56, 0}),
            groundIn(kForestFloor).lathe(6, {}, {{1, 0}, {0, 3}}, kNeedles),
            groundIn(kForestFloor)
                .lathe(6, {-0.3, -0.34, 0}, {{0.68, 0.1}, {0, 3.3}}, kNeedles)
                .lathe(4, {0.44, 0.2, 0}, {{0.56, 0.1}, {0, 2.4}}, shaded(kNeedles, 1.2))
                .lathe(4, {-0.36, 0.54, 0}, {{0.46, 0.1}, {0, 1.7}}, shaded(kNeedles, 1.3))};
}

Sculpture sculptOaks(const Site& /*site*/) {
    return broadleaves(Colour::hex(0x62AC48), Colour::hex(0x8DC152));
}

Sculpture sculptMaples(const Site& /*site*/) {
    return broadleaves(Colour::hex(0xDE8A35), Colour::hex(0xE0BC45));
}

Sculpture sculptRocks(const Site& /*site*/) {
    constexpr Colour kRock = Colour::hex(0xA19C98);
    const auto boulder = [](double radius, double height, Colour colour) {
        const Outline waist = polygon(6, radius, {0, 0, 0.45 * height});
        return Sketch()
            .loft(polygon(6, 0.88 * radius, {}), waist, shaded(colour, 0.92))
            .loft(waist, polygon(6, 0.48 * radius, {0.18 * radius, -0.12 * radius, height}), colour,
                  shaded(colour, 1.1));
    };
    return {Sketch()
                .base(kBeach)
                .add(boulder(0.74, 1.3, kRock), 12, {-0.22, -0.22, 0})
                .add(boulder(0.5, 0.8, shaded(kRock, 0.88)), 100, {0.48, 0.44, 0})
                .add(boulder(0.36, 0.5, shaded(kRock, 1.08)), 200, {-0.52, 0.6, 0})
                .add(boulder(0.28, 0.36, kRock), 310, {0.66, -0.6, 0}),
            groundIn(kBeach).lathe(6, {}, {{0.98, 0}, {0.45, 1.05}}, kRock),
            groundIn(kBeach)
                .lathe(6, {-0.22, -0.22, 0}, {{0.76, 0}, {0.42, 1.25}}, kRock)
                .lathe(4, {0.44, 0.42, 0}, {{0.56, 0}, {0.3, 0.75}}, shaded(kRock, 0.9))};
}

Sculpture sculptSand(const Site& /*site*/) {
    return {Sketch().facets(0, kBeach, 0.025), groundIn(kBeach)};
}

Sculpture sculptFlowers(const Site& site) {
    constexpr std::array kPetals{0xF78FB3U, 0xFAF5EAU, 0xF7D154U};
    Sketch bed = groundIn(site.grass);
    for (std::size_t index = 0; const Vector at : Outline{{-0.6, -0.45},
                                                          {-0.35, -0.62},
                                                          {-0.4, -0.25},
                                                          {0.5, 0.3},
                                                          {0.68, 0.55},
                                                          {0.32, 0.6},
                                                          {0.45, -0.55}}) {
        bed.lathe(4, at, {{0.09, 0.03}, {0, 0.12}}, Colour::hex(kPetals[index++ % kPetals.size()]));
    }
    return {bed, groundIn(site.farGrass)};
}

Sculpture sculptUndergrowth(const Site& /*site*/) {
    constexpr Colour kMoss = Colour::hex(0x5CA55C);
    return {Sketch()
                .facets(0, kMoss, 0.04)
                .lathe(4, {-0.45, 0.4, 0}, {{0.14, 0}, {0, 0.16}}, kBoxwood)
                .lathe(4, {0.55, -0.3, 0}, {{0.11, 0}, {0, 0.13}}, kBoxwood),
            groundIn(kMoss)};
}

} // namespace mapkiln
