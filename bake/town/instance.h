#pragma once

#include "bake/art/mesh.h"
#include "bake/base/colours.h"

#include <cstdint>

namespace mapkiln {

/// The game's 24-byte mesh instance. Lengths are in subcells, 256 per cell.
struct Instance {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int16_t height = 0;
    std::int16_t halfHeight = 0;
    /// Along the mesh's own x and y.
    std::int16_t halfLength = 0;
    std::int16_t halfWidth = 0;
    /// The cosine and sine of its rotation clockwise from east, times 16384.
    std::int16_t cos = 16384;
    std::int16_t sin = 0;
    Colour tint;

    struct Box {
        int length = 0;
        int width = 0;
        int bottom = 0;
        int top = 0;
    };

    static constexpr Instance of(int x, int y, Box box, Colour tint) {
        const auto half = [](int whole) { return static_cast<std::int16_t>(whole / 2); };
        return {x,
                y,
                half(box.top + box.bottom),
                half(box.top - box.bottom),
                half(box.length),
                half(box.width),
                16384,
                0,
                tint};
    }

    constexpr Instance turned(int newCos, int newSin) const {
        Instance other = *this;
        other.cos = static_cast<std::int16_t>(newCos);
        other.sin = static_cast<std::int16_t>(newSin);
        return other;
    }

    /// Transforms a point from mesh space to world space, in cells.
    constexpr Vector place(Vector corner) const {
        const double along = corner.x * halfLength / 16384;
        const double across = corner.y * halfWidth / 16384;
        return Vector{x + along * cos - across * sin, y + along * sin + across * cos,
                      height + corner.z * halfHeight} *
               (1.0 / 256);
    }

    bool operator==(const Instance&) const = default;
};

static_assert(sizeof(Instance) == 24);

} // namespace mapkiln
