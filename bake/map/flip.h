#pragma once

#include "bake/base/cell_rect.h"

namespace mapkiln {

/// `Across` swaps east and west, and `Down` swaps north and south. Both together are a half turn.
enum class Flip : std::uint8_t { None, Across, Down, Both };

struct FlipInfo {
    Flip flip;
    /// As files write it.
    std::string_view name;
};

/// In the order of `Flip`.
inline constexpr std::array kFlips{FlipInfo{Flip::None, "none"}, FlipInfo{Flip::Across, "x"},
                                   FlipInfo{Flip::Down, "y"}, FlipInfo{Flip::Both, "both"}};

constexpr std::string_view toString(Flip flip) {
    return kFlips[static_cast<std::size_t>(flip)].name;
}

/// One flip after the other, in either order.
constexpr Flip operator^(Flip a, Flip b) {
    return static_cast<Flip>(static_cast<unsigned>(a) ^ static_cast<unsigned>(b));
}

constexpr bool flipsAcross(Flip flip) {
    return flip == Flip::Across || flip == Flip::Both;
}

constexpr bool flipsDown(Flip flip) {
    return flip == Flip::Down || flip == Flip::Both;
}

constexpr Compass flipped(Compass direction, Flip flip) {
    return (stepToward(direction).dx != 0 ? flipsAcross(flip) : flipsDown(flip)) ? opposite(direction)
                                                                                 : direction;
}

/// Flips a cell about the centre of a rectangle.
constexpr Cell flipped(Cell cell, Flip flip, const CellRect& about) {
    return {flipsAcross(flip) ? about.origin.x + about.last().x - cell.x : cell.x,
            flipsDown(flip) ? about.origin.y + about.last().y - cell.y : cell.y};
}

} // namespace mapkiln
