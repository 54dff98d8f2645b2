#pragma once

#include "bake/base/coordinates.h"

#include <initializer_list>

namespace mapkiln {

/// A subset of a cell's four sides, as a bit mask.
struct Sides {
    /// North 1, east 2, south 4 and west 8.
    std::uint8_t bits = 0;

    static constexpr Sides of(std::initializer_list<Compass> list) {
        Sides sides;
        for (const Compass side : list) {
            sides.add(side);
        }
        return sides;
    }

    constexpr void add(Compass side) { bits = static_cast<std::uint8_t>(bits | 1U << number(side)); }
    constexpr bool has(Compass side) const { return (bits >> number(side) & 1) != 0; }
    /// Rotated a quarter turn clockwise, so north becomes east.
    constexpr Sides turned() const { return {static_cast<std::uint8_t>((bits << 1 | bits >> 3) & 15)}; }

    /// The fewest quarter turns that rotate these sides to `wanted`, or nothing if no rotation does.
    constexpr std::optional<int> turnsTo(Sides wanted) const {
        Sides sides = *this;
        for (int turns = 0; turns < 4; ++turns, sides = sides.turned()) {
            if (sides == wanted) {
                return turns;
            }
        }
        return std::nullopt;
    }

    bool operator==(const Sides&) const = default;
};

/// "north and east", or "no side".
std::string toString(Sides sides);

} // namespace mapkiln
