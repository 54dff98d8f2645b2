#pragma once

#include "bake/base/colours.h"

#include <algorithm>

namespace mapkiln {

// The Okabe-Ito palette, which stays distinguishable under the common kinds of colour blindness.
inline constexpr Colour kOrange = Colour::hex(0xE69F00);
inline constexpr Colour kSkyBlue = Colour::hex(0x56B4E9);
inline constexpr Colour kBluishGreen = Colour::hex(0x009E73);
inline constexpr Colour kYellow = Colour::hex(0xF0E442);
inline constexpr Colour kBlue = Colour::hex(0x0072B2);
inline constexpr Colour kVermilion = Colour::hex(0xD55E00);
inline constexpr Colour kReddishPurple = Colour::hex(0xCC79A7);

/// Like wood, to stand out from both floor and wall, in either theme and over a game's own art.
inline constexpr Colour kFenceColour = Colour::hex(0xC9853A);

/// Walls go dark where the whole floor is coloured, or the two would be hard to tell apart.
inline constexpr Colour kDimmedWall = Colour::hex(0x0E1115).withAlpha(225);

/// A gradient from violet through teal to yellow. Lightness rises steadily, so it also reads in greyscale.
constexpr Colour ramp(int value, int max) {
    constexpr std::array kStops{Colour::hex(0x5B3A9B), Colour::hex(0x3273B0), Colour::hex(0x21A3A0),
                                Colour::hex(0x7CCB5E), Colour::hex(0xF6E644)};
    const int along = std::clamp(value * 400 / std::max(max, 1), 0, 399);
    return kStops[along / 100].toward(kStops[along / 100 + 1], along % 100);
}

} // namespace mapkiln
