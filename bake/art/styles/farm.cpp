#include "bake/art/fit.h"
#include "bake/art/styles/sculptures.h"

namespace mapkiln {

namespace {

constexpr Colour kWheat = Colour::hex(0xE6C562);
constexpr Colour kStubble = Colour::hex(0xCFAC52);
constexpr Colour kHay = Colour::hex(0xF0D070);

/// Four sails on a hub that points east. Each has two faces, so that each side has its own normal.
Sketch millSails(Vector hub, bool hasStocks) {
    Sketch sails;
    for (int degrees = 35; degrees < 360; degrees += 90) {
        const Vector direction = directionAt(degrees);
        const auto at = [&](double east, double along, double across) {
            return hub + Vector{east, along * direction.x - across * direction.y,
                                along * direction.y + across * direction.x};
        };
        for (const double side : {-1, 1}) {
            const double east = side * Sketch::kRelief;
            sails.face({at(east, 0.24, 0), at(east, 1, 0), at(east, 1, -0.3), at(east, 0.24, -0.3)},
                       {side, 0, 0}, kWhitewash);
            if (hasStocks) {
                sails.face({at(2 * east, 0, 0.04), at(2 * east, 1.04, 0.04), at(2 * east, 1.04, -0.04),
                            at(2 * east, 0, -0.04)},
                           {side, 0, 0}, kDarkTimber);
            }
        }
    }
    return sails;
}

Sketch haystack(int sides, Vector foot, double radius, Colour colour) {
    return Sketch().lathe(sides, foot, {{0.85 * radius, 0}, {radius, 0.9 * radius}, {0, 2.1 * radius}},
                          colour);
}

} // namespace

Sculpture sculptWindmill(const Site& /*site*/) {
    constexpr Vector kCentre{-0.08, 0, 0};
    constexpr Vector kHub{0.84, 0, 2.3};
    const Sketch block =
        groundIn(kStubble)
            .loft(polygon(6, 0.85, kCentre), polygon(6, 0.52, kCentre + Vector{0, 0, 2.1}), kWhitewash)
            .lathe(6, kCentre, {{0.62, 2.1}, {0, 2.9}}, kSignalRed);
    return {Sketch()
                .base(kStubble)
                .lathe(12, kCentre, {{0.88, 0}, {0.8, 0.55}}, Colour::hex(0xB5705A))
                .lathe(12, kCentre, {{0.78, 0.55}, {0.52, 2.1}}, kWhitewash)
                .lathe(12, kCentre, {{0.64, 2.08}, {0.5, 2.55}, {0, 2.9}}, kSignalRed)
                .box({0.6, -0.16, 0}, {0.83, 0.16, 0.62}, kDarkTimber)
                .box({0.4, -0.09, 1.15}, {0.62, 0.09, 1.42}, kIron)
                .box({0.3, -0.07, kHub.z - 0.07}, {0.92, 0.07, kHub.z + 0.07}, kDarkTimber)
                .add(millSails(kHub, true)),
            block, Sketch().add(block).add(millSails(kHub, false))};
}

Sculpture sculptHaystacks(const Site& /*site*/) {
    const Sketch block = groundIn(kStubble).add(haystack(4, {-0.3, -0.28, 0}, 0.66, kHay));
    return {Sketch()
                .base(kStubble)
                .add(haystack(12, {-0.3, -0.28, 0}, 0.64, kHay))
                .add(haystack(12, {0.5, 0.48, 0}, 0.44, shaded(kHay, 0.9)))
                .box({-0.8, 0.5, 0}, {-0.2, 0.85, 0.3}, shaded(kHay, 0.82))
                .box({0.5, -0.85, 0}, {0.85, -0.25, 0.3}, shaded(kHay, 0.86)),
            block, Sketch().add(block).add(haystack(4, {0.5, 0.48, 0}, 0.46, shaded(kHay, 0.9)))};
}

Sculpture sculptField(const Site& /*site*/) {
    constexpr int kRows = 4;
    constexpr double kWidth = 2.0 / kRows;
    Sculpture field{{}, groundIn(kWheat.toward(kStubble, 50)), Sketch()};
    for (int row = 0; row < kRows; ++row) {
        const double north = row * kWidth - 1;
        const double ridge = north + kWidth / 2;
        field.full.loft(rectangle(-1, north, 1, north + kWidth, 0), rectangle(-1, ridge, 1, ridge, 0.04),
                        mottled(kWheat, row, 0.04));
        field.middle->patch(rectangle(-1, north, 1, north + kWidth, 0), row % 2 == 0 ? kWheat : kStubble);
    }
    return field;
}

} // namespace mapkiln
