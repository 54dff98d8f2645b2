#pragma once

#include <array>
#include <cstdint>

namespace mapkiln {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    static constexpr Colour hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }

    constexpr Colour withAlpha(int opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(opacity)};
    }

    /// Alpha-blends `top` over this colour.
    constexpr Colour under(Colour top) const { return toward(top.withAlpha(alpha), top.alpha * 100 / 255); }

    /// Linear interpolation toward another colour.
    constexpr Colour toward(Colour other, int percent) const {
        const auto mix = [&](int from, int to) {
            return static_cast<std::uint8_t>(from + (to - from) * percent / 100);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), mix(alpha, other.alpha)};
    }

    bool operator==(const Colour&) const = default;
};

/// Orange, sky blue, green and violet, as in the game.
inline constexpr std::array kTankColours{Colour{242, 158, 41}, Colour{77, 179, 230}, Colour{120, 205, 120},
                                         Colour{196, 140, 235}};

/// The game's hue for a nest. The 63 nests are spaced evenly around the colour wheel.
Colour nestColour(int nest);

} // namespace mapkiln
