#pragma once

#include "bake/map/geometry.h"

namespace mapkiln {

inline constexpr int kSubcellBits = 8;
inline constexpr int kSubcells = 1 << kSubcellBits;

/// A point in the world, in subcells.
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

/// A position in its unique form: a screen, a cell within that screen, and an offset within that cell.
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

/// Wraps a position into the world, from any distance. Returns nothing outside a non-wrapping world.
inline std::optional<CanonicalPosition> canonical(const Geometry& geometry, Position raw) {
    const std::optional<Cell> cell = geometry.locate(cellOf(raw));
    if (!cell) {
        return std::nullopt;
    }
    return CanonicalPosition{geometry.screenOf(*cell),
                             geometry.localOf(*cell),
                             {floorMod(raw.x, kSubcells), floorMod(raw.y, kSubcells)}};
}

/// Like `canonical`, but returns a `Position`. In a non-wrapping world it is unchanged.
inline Position wrapped(const Geometry& geometry, Position raw) {
    if (!geometry.wraps || geometry.contains(cellOf(raw))) {
        return raw;
    }
    return canonical(geometry, raw)->position(geometry);
}

/// For example, "screen 1,0 cell 3,4 + 128,64".
std::string describePosition(const Geometry& geometry, Position raw);

inline Delta deltaBetween(const Geometry& geometry, Position from, Position to) {
    const Size world = geometry.worldSize();
    return {geometry.wrappedDifference(to.x - from.x, world.width * kSubcells),
            geometry.wrappedDifference(to.y - from.y, world.height * kSubcells)};
}

} // namespace mapkiln
