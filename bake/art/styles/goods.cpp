#include "bake/art/styles/sculptures.h"

namespace mapkiln {

namespace {

constexpr Colour kDeal = Colour::hex(0xD9AE6C);

Sketch crate(double half, Colour colour) {
    const double in = half - 0.07;
    const double x = half + Sketch::kRelief;
    const Sketch side = Sketch()
                            .face({{x, -in, 0.07}, {x, in - 0.1, 0.07}, {x, -in, half + in - 0.1}}, {1, 0, 0},
                                  shaded(colour, 0.78))
                            .face({{x, in, half + in}, {x, 0.1 - in, half + in}, {x, in, 0.17}}, {1, 0, 0},
                                  shaded(colour, 0.78));
    return Sketch()
        .box({-half, -half, 0}, {half, half, 2 * half}, colour)
        .addAllRound(side)
        .patch(square(in, 2 * half + 1.5 * Sketch::kRelief), shaded(colour, 0.9));
}

Sketch barrel(Colour colour) {
    return Sketch()
        .loft(polygon(6, 0.29, {}), polygon(6, 0.37, {0, 0, 0.28}), colour)
        .loft(polygon(6, 0.37, {0, 0, 0.28}), polygon(6, 0.37, {0, 0, 0.4}), kIron)
        .loft(polygon(6, 0.37, {0, 0, 0.4}), polygon(6, 0.29, {0, 0, 0.68}), colour, shaded(colour, 1.2));
}

/// A square timber between two points at different heights.
Sketch spar(Vector from, Vector to, double half, Colour colour) {
    return Sketch().loft(polygon(4, half, from), polygon(4, half, to), colour, colour);
}

Sculpture stall(Colour stripe, Colour wares) {
    Sketch booth = Sketch().base(kFlagstone).box({-0.7, -0.76, 0}, {0.8, 0.76, 0.5}, kTimber);
    for (const Vector foot : square(0.78, 0)) {
        booth.box(foot - Vector{0.04, 0.04, 0}, foot + Vector{0.04, 0.04, 1.2}, kDarkTimber);
    }
    for (int tray = 0; tray < 3; ++tray) {
        booth.box({0.35, -0.66 + 0.46 * tray, 0.5}, {0.76, -0.26 + 0.46 * tray, 0.64},
                  tray == 1 ? Colour::hex(0xF2C14A) : wares);
    }
    for (int strip = 0; strip < 7; ++strip) {
        const double north = -0.91 + 0.26 * strip;
        const Outline eaves = rectangle(-0.9, north, 0.9, north + 0.26, 1.2);
        const Colour colour = strip % 2 == 0 ? stripe : kWhitewash;
        booth.prism(lifted(eaves, 1.06), 1.2, colour, kNoFace)
            .loft(eaves, rectangle(0, north, 0, north + 0.26, 1.62), colour);
    }
    return {booth,
            groundIn(kFlagstone)
                .prism(square(0.85, 0), 1.2, kTimber, kNoFace)
                .loft(square(0.9, 1.2), rectangle(0, -0.9, 0, 0.9, 1.62), stripe.toward(kWhitewash, 40))};
}

} // namespace

Sculpture sculptCrates(const Site& /*site*/) {
    return {Sketch()
                .base(kSett)
                .add(crate(0.42, kDeal), 0, {-0.48, -0.46, 0})
                .add(crate(0.4, kTimber), 6, {0.46, -0.44, 0})
                .add(crate(0.4, Colour::hex(0x5E93A8)), -8, {-0.42, 0.48, 0})
                .add(crate(0.34, Colour::hex(0xC7743F)), 20, {-0.2, -0.36, 0.84})
                .add(barrel(kTimber), 0, {0.52, 0.52, 0}),
            groundIn(kSett).prism(square(0.86, 0), 0.9, kDeal, kDeal)};
}

Sculpture sculptBarrels(const Site& /*site*/) {
    Sketch stack = Sketch().base(kSett).add(crate(0.36, kDeal), 10, {0.5, 0.5, 0});
    for (int seed = 0;
         const Vector foot : Outline{
             {-0.58, -0.55}, {0.1, -0.6}, {-0.28, 0.05}, {-0.56, 0.62}, {0.6, -0.2}, {-0.25, -0.36, 0.68}}) {
        stack.add(barrel(mottled(Colour::hex(0xA8693C), ++seed, 0.14)), 0, foot);
    }
    return {stack, groundIn(kSett).prism(square(0.82, 0), 0.72, kTimber, kTimber)};
}

Sculpture sculptCrane(const Site& /*site*/) {
    constexpr Colour kCabin = Colour::hex(0xE0A83C);
    const Sketch cabin =
        Sketch()
            .prism(rectangle(-0.85, -0.5, 0.15, 0.5, 0), 1.2, kCabin, kNoFace)
            .loft(rectangle(-0.92, -0.58, 0.22, 0.58, 1.2), rectangle(-0.92, 0, 0.22, 0, 1.55), kIron);
    const Sketch block =
        groundIn(kSett).add(cabin).add(spar({0.05, 0, 0.7}, {0.82, 0, 2.95}, 0.13, kSignalRed));
    return {Sketch()
                .base(kSett)
                .add(cabin)
                .box({-0.95, -0.7, 0}, {0.3, 0.7, 0.25}, kFlagstone)
                .box({-0.55, -0.52, 0.65}, {-0.15, 0.52, 0.98}, kIron)
                .add(spar({-0.3, 0, 1.3}, {-0.3, 0, 2.5}, 0.1, kDarkTimber))
                .add(spar({0.05, 0, 0.7}, {0.82, 0, 2.95}, 0.13, kSignalRed))
                .add(spar({-0.3, 0, 2.45}, {0.8, 0, 2.9}, 0.06, kIron))
                .add(spar({0.72, 0, 1.2}, {0.72, 0, 2.7}, 0.025, kIron))
                .add(crate(0.22, kDeal), 15, {0.7, 0, 0.8})
                .add(barrel(kTimber), 0, {0.6, 0.64, 0}),
            block, Sketch().add(block).box({0.48, -0.22, 0.8}, {0.92, 0.22, 1.24}, kDeal)};
}

Sculpture sculptRedStall(const Site& /*site*/) {
    return stall(kSignalRed, Colour::hex(0x7DBB4A));
}

Sculpture sculptGreenStall(const Site& /*site*/) {
    return stall(Colour::hex(0x2F9E78), Colour::hex(0xE8763A));
}

} // namespace mapkiln
