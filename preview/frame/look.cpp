#include "preview/frame/look.h"

namespace mapkiln {

const Lighting& lightingOf(Look look) {
    static const Lighting game{.skyBelow = {0.10, 0.08, 0.09},
                               .skyAbove = {0.15, 0.17, 0.27},
                               .sun = Vector{1, 0.70, 0.42} * 1.15,
                               .toSun = unit({0.50, 0.66, 0.40}),
                               .background = {0.15, 0.17, 0.27},
                               .pointLightGain = 8,
                               .exposure = 1.25};
    static const Lighting daylight{.skyBelow = {0.42, 0.40, 0.44},
                                   .skyAbove = {0.58, 0.62, 0.72},
                                   .sun = {0.58, 0.52, 0.38},
                                   .toSun = unit({-0.62, 0.42, 1}),
                                   .background = channelsOf(Colour::hex(0x14181D)),
                                   .pointLightGain = 2};
    return look == Look::Game ? game : daylight;
}

Vector Lighting::toneMapped(Vector light) const {
    const auto curve = [&](double channel) { return 1 - std::exp(-exposure * channel); };
    return exposure > 0 ? Vector{curve(light.x), curve(light.y), curve(light.z)} : light;
}

std::array<float, 4> Lighting::translucentFace(Colour colour) const {
    constexpr Vector kBehind{0.25, 0.25, 0.25};
    const double clear = std::pow(1 - colour.alpha / 255.0, 2);
    const Vector before = toneMapped(kBehind);
    const Vector after = toneMapped(kBehind * clear + channelsOf(colour) * (1 - clear));
    // The tone curve's slope is proportional to one minus its value.
    const double slope = clear * (exposure > 0 ? (3 - after.x - after.y - after.z) / (3 - 3 * before.x) : 1);
    const double eachFace = std::sqrt(slope);
    const Vector added = (after - before * slope) * (1 / (1 + eachFace));
    return {static_cast<float>(added.x), static_cast<float>(added.y), static_cast<float>(added.z),
            static_cast<float>(1 - eachFace)};
}

} // namespace mapkiln
