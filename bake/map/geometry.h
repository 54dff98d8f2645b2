#pragma once

#include "bake/base/cell_rect.h"

#include <optional>
#include <vector>

namespace mapkiln {

/// Screens to a world's side, and cells to a screen's. A screen's row must fit a 32-bit word.
inline constexpr int kMaxSide = 32;

/// The shape of a world: how many screens, how large each is, and whether the far edges meet.
struct Geometry {
    Size screenCount;
    Size screenSize;
    bool wraps = false;

    bool operator==(const Geometry&) const = default;

    Size worldSize() const {
        return {screenCount.width * screenSize.width, screenCount.height * screenSize.height};
    }
    CellRect cells() const { return {{0, 0}, worldSize()}; }
    bool contains(Cell cell) const {
        // As unsigned, what is negative is huge.
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(worldSize().width) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(worldSize().height);
    }
    /// The message for a cell that someone has named outside the world, or nothing if it is inside.
    std::optional<std::string> whyOutside(Cell cell) const;

    /// Brought round the wrap, for a world that is known to wrap.
    Cell wrap(Cell raw) const {
        if (contains(raw)) [[likely]] {
            return raw;
        }
        return {floorMod(raw.x, worldSize().width), floorMod(raw.y, worldSize().height)};
    }

    /// The cell that raw coordinates name: brought round the wrap, or nothing outside a bounded world.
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

    /// A difference along an axis of this length, taken the shorter way round. Exactly half stays as it is.
    int shorterWay(int difference, int length) const {
        const int lap = wraps ? length : 0;
        return difference - (2 * difference > length ? lap : 0) + (2 * difference < -length ? lap : 0);
    }

    Offset delta(Cell from, Cell to) const {
        return {shorterWay(to.x - from.x, worldSize().width), shorterWay(to.y - from.y, worldSize().height)};
    }
    int manhattan(Cell a, Cell b) const {
        const Offset way = delta(a, b);
        return std::abs(way.dx) + std::abs(way.dy);
    }
    int chebyshev(Cell a, Cell b) const {
        const Offset way = delta(a, b);
        return std::max(std::abs(way.dx), std::abs(way.dy));
    }
};

} // namespace mapkiln
