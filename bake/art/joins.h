#pragma once

#include "bake/base/sides.h"

namespace mapkiln {

/// Which of a cell's eight neighbours its mesh joins, as in a "blob" tile set. A corner counts only where
/// both sides beside it do, which leaves 47 cases, and 15 once rotations are taken as one.
struct Joins {
    Sides sides = {};
    /// Each is named for the side that it follows clockwise, so north stands for the north-east.
    Sides corners = {};

    static constexpr Joins all() { return {{15}, {15}}; }

    /// A quarter turn clockwise.
    constexpr Joins turned() const { return {sides.turned(), corners.turned()}; }
    constexpr int bits() const { return sides.bits | corners.bits << 4; }

    /// Drops the corners that do not count.
    constexpr Joins tidied() const {
        const Sides following = sides.turned().turned().turned();
        return {sides, {static_cast<std::uint8_t>(corners.bits & sides.bits & following.bits)}};
    }

    /// The rotation that meshes are made for.
    constexpr Joins unturned() const {
        Joins least = *this;
        for (Joins next = turned(); next != *this; next = next.turned()) {
            least = next.bits() < least.bits() ? next : least;
        }
        return least;
    }

    /// The fewest quarter turns that take `unturned` to these.
    constexpr int turns() const {
        int count = 0;
        for (Joins next = unturned(); next != *this; next = next.turned()) {
            ++count;
        }
        return count;
    }

    bool operator==(const Joins&) const = default;
};

} // namespace mapkiln
