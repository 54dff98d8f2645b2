#pragma once

#include "bake/map/geometry.h"

namespace mapkiln {

inline constexpr int kSubcellBits = 8;
inline constexpr int kSubcells = 1 << kSubcellBits;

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
    // A shift rounds down.
    return {position.x >> kSubcellBits, position.y >> kSubcellBits};
}

constexpr Position centreOf(Cell cell) {
    return {cell.x * kSubcells + kSubcells / 2, cell.y * kSubcells + kSubcells / 2};
}

/// A point of the world, named in the one way there is: each part is within the one before it.
struct CanonicalPosition {
    Screen screen;
    LocalCell cell;
    Delta offset;

    Cell worldCell(const Geometry& geometry) const { return geometry.cellAt(screen, cell); }
    Position position(const Geometry& geometry) const {
        return Position{worldCell(geometry).x * kSubcells, worldCell(geometry).y * kSubcells} + offset;
    }

    bool operator==(const CanonicalPosition&) const = default;
};

/// Takes a position however far out, round the wrap. Nothing if it is outside a bounded world.
inline std::optional<CanonicalPosition> canonical(const Geometry& geometry, Position raw) {
    const std::optional<Cell> cell = geometry.locate(cellOf(raw));
    if (!cell) {
        return std::nullopt;
    }
    return CanonicalPosition{geometry.screenOf(*cell),
                             geometry.localOf(*cell),
                             {floorMod(raw.x, kSubcells), floorMod(raw.y, kSubcells)}};
}

/// The same as a plain position. Outside a bounded world it stays as it is.
inline Position wrapped(const Geometry& geometry, Position raw) {
    if (!geometry.wraps || geometry.contains(cellOf(raw))) {
        return raw;
    }
    return canonical(geometry, raw)->position(geometry);
}

/// "screen 1,0 cell 3,4 + 128,64".
std::string describePosition(const Geometry& geometry, Position raw);

inline Delta deltaBetween(const Geometry& geometry, Position from, Position to) {
    const Size world = geometry.worldSize();
    return {geometry.shorterWay(to.x - from.x, world.width * kSubcells),
            geometry.shorterWay(to.y - from.y, world.height * kSubcells)};
}

} // namespace mapkiln
