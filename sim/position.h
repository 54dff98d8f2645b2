#pragma once

#include "bake/map/geometry.h"

namespace mapkiln {

inline constexpr int kSubcells = 256;

/// A point of the world, in subcells.
struct Position {
    int x = 0;
    int y = 0;

    bool operator==(const Position&) const = default;
};

/// A displacement in subcells.
struct Delta {
    int dx = 0;
    int dy = 0;

    constexpr bool isZero() const { return dx == 0 && dy == 0; }
    bool operator==(const Delta&) const = default;
};

constexpr Position operator+(Position position, Delta delta) {
    return {position.x + delta.dx, position.y + delta.dy};
}

constexpr Delta operator-(Delta delta) {
    return {-delta.dx, -delta.dy};
}

constexpr Cell cellOf(Position position) {
    return {floorDiv(position.x, kSubcells), floorDiv(position.y, kSubcells)};
}

constexpr Position centreOf(Cell cell) {
    return {cell.x * kSubcells + kSubcells / 2, cell.y * kSubcells + kSubcells / 2};
}

/// Brings a raw position round the wrap. In a bounded world it stays as it is.
inline Position wrapped(const Geometry& geometry, Position raw) {
    if (!geometry.wraps) {
        return raw;
    }
    const Size world = geometry.worldSize();
    return {floorMod(raw.x, world.width * kSubcells), floorMod(raw.y, world.height * kSubcells)};
}

inline Delta deltaBetween(const Geometry& geometry, Position from, Position to) {
    const Size world = geometry.worldSize();
    return {geometry.shorterWay(to.x - from.x, world.width * kSubcells),
            geometry.shorterWay(to.y - from.y, world.height * kSubcells)};
}

} // namespace mapkiln
