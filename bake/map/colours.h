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

    /// As it looks with a translucent colour laid over it.
    constexpr Colour under(Colour top) const { return toward(top.withAlpha(alpha), top.alpha * 100 / 255); }

    /// Part of the way toward another colour.
    constexpr Colour toward(Colour other, int percent) const {
        const auto mix = [&](int from, int to) {
            return static_cast<std::uint8_t>(from + (to - from) * percent / 100);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), mix(alpha, other.alpha)};
    }

    bool operator==(const Colour&) const = default;
};

/// Orange, sky blue, green and violet, as in the game.
inline constexpr std::array kTankColours{Colour::hex(0xF28C28), Colour::hex(0x56B4E9), Colour::hex(0x4CBB5A),
                                         Colour::hex(0xA678E8)};

/// A hue of its own for each nest, far from those of its neighbours.
Colour nestColour(int nest);

} // namespace mapkiln
