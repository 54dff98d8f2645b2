#pragma once

#include "bake/base/cell_rect.h"

#include <optional>
#include <vector>

namespace mapkiln {

/// The maximum width or height of a world in screens, unless it is one space, and of a screen in cells. A
/// screen's row must fit a 32-bit word.
inline constexpr int kMaxSide = 32;

/// The shape of a world: how many screens, how large each is, and whether it wraps at the edges.
struct Geometry {
    Size screenCount;
    Size screenSize;
    bool wraps = false;
    /// Set if the game has no screens. Its world is then one space of this size, which is cut into screens
    /// only for the tables.
    std::optional<Size> oneSpace = {};
    /// Whether a walker may also step diagonally.
    bool hasDiagonals = false;

    bool operator==(const Geometry&) const = default;

    /// Cuts one space into screens that cover it, and that are small enough for L1 if that is possible.
    static Geometry ofOneSpace(Size space, bool wraps);
    bool hasScreens() const { return !oneSpace; }
    /// False for a space so large that its path tables are never baked whole.
    bool fitsTables() const {
        return worldSize().width <= kMaxSide * kMaxSide && worldSize().height <= kMaxSide * kMaxSide;
    }

    Size worldSize() const {
        return {screenCount.width * screenSize.width, screenCount.height * screenSize.height};
    }
    CellRect cells() const { return {{0, 0}, worldSize()}; }
    bool contains(Cell cell) const {
        // The unsigned comparison also rejects negative values.
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(worldSize().width) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(worldSize().height);
    }
    /// Returns an error message if the cell is outside the world.
    std::optional<std::string> whyOutside(Cell cell) const;

    /// Wraps raw coordinates, which may lie outside the world, into it. Only for a world that wraps.
    Cell wrap(Cell raw) const {
        if (contains(raw)) [[likely]] {
            return raw;
        }
        return {floorMod(raw.x, worldSize().width), floorMod(raw.y, worldSize().height)};
    }

    /// Converts raw coordinates to a cell, wrapping if the world wraps. Returns nothing outside a bounded
    /// world.
    std::optional<Cell> locate(Cell raw) const {
        if (!wraps && !contains(raw)) {
            return std::nullopt;
        }
        return wrap(raw);
    }

    std::optional<Cell> neighbour(Cell cell, Compass direction) const {
        return locate(cell + stepToward(direction));
    }

    Screen screenOf(Cell cell) const {
        return {floorDiv(cell.x, screenSize.width), floorDiv(cell.y, screenSize.height)};
    }
    LocalCell localOf(Cell cell) const {
        return {floorMod(cell.x, screenSize.width), floorMod(cell.y, screenSize.height)};
    }
    Cell cellAt(Screen screen, LocalCell local) const {
        return {screen.column * screenSize.width + local.x, screen.row * screenSize.height + local.y};
    }
    CellRect cellsOf(Screen screen) const { return {cellAt(screen, {0, 0}), screenSize}; }

    /// The border cells on one side of a screen, west to east or north to south.
    CellRect side(Screen screen, Compass direction) const;

    /// Every screen, in the order of their numbers.
    std::vector<Screen> screens() const;

    // The numbers that tables and hashes use.
    int number(Cell cell) const { return cell.y * worldSize().width + cell.x; }
    int number(Screen screen) const { return screen.row * screenCount.width + screen.column; }
    int number(LocalCell local) const { return local.y * screenSize.width + local.x; }

    /// The shortest signed difference along an axis of this length, allowing for wrapping. Exactly half the
    /// length is left unchanged.
    int wrappedDifference(int difference, int length) const {
        const int period = wraps ? length : 0;
        return difference - (2 * difference > length ? period : 0) + (2 * difference < -length ? period : 0);
    }

    Offset delta(Cell from, Cell to) const {
        return {wrappedDifference(to.x - from.x, worldSize().width),
                wrappedDifference(to.y - from.y, worldSize().height)};
    }
    int manhattan(Cell a, Cell b) const {
        const Offset offset = delta(a, b);
        return std::abs(offset.dx) + std::abs(offset.dy);
    }
    int chebyshev(Cell a, Cell b) const {
        const Offset offset = delta(a, b);
        return std::max(std::abs(offset.dx), std::abs(offset.dy));
    }
};

} // namespace mapkiln
