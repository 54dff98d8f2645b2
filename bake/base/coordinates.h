#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mapkiln {

/// Division and remainder that round down, so that they also work for negative coordinates.
constexpr int floorMod(int value, int modulus) {
    const int rest = value % modulus;
    return rest < 0 ? rest + modulus : rest;
}

constexpr int floorDiv(int value, int divisor) {
    return (value - floorMod(value, divisor)) / divisor;
}

struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    bool operator==(const Size&) const = default;
};

/// A displacement in cells.
struct Offset {
    int dx = 0;
    int dy = 0;

    bool operator==(const Offset&) const = default;
};

/// A cell of the world. y grows southward.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;

    /// Reading order, which is the order of world cell numbers.
    constexpr std::strong_ordering operator<=>(const Cell& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

constexpr Cell operator+(Cell cell, Offset offset) {
    return {cell.x + offset.dx, cell.y + offset.dy};
}

constexpr Offset operator-(Cell to, Cell from) {
    return {to.x - from.x, to.y - from.y};
}

/// A cell counted from the north-west corner of its screen.
struct LocalCell {
    int x = 0;
    int y = 0;

    bool operator==(const LocalCell&) const = default;
};

struct Screen {
    int column = 0;
    int row = 0;

    bool operator==(const Screen&) const = default;

    /// The order of screen numbers.
    constexpr std::strong_ordering operator<=>(const Screen& other) const {
        return row != other.row ? row <=> other.row : column <=> other.column;
    }
};

enum class Compass : std::uint8_t { North, East, South, West };

inline constexpr std::array kCompassOrder{Compass::North, Compass::East, Compass::South, Compass::West};

constexpr int number(Compass direction) {
    return static_cast<int>(direction);
}

constexpr Compass clockwise(Compass direction) {
    return kCompassOrder[(number(direction) + 1) % 4];
}

constexpr Compass opposite(Compass direction) {
    return clockwise(clockwise(direction));
}

inline constexpr std::array<Offset, 4> kCompassSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr Offset stepToward(Compass direction) {
    return kCompassSteps[number(direction)];
}

std::string_view toString(Compass direction);
std::optional<Compass> compassNamed(std::string_view name);

/// "12,7", as the command line takes it.
std::string toString(Cell cell);
std::string toString(Screen screen);
/// "20x15", as the command line takes it.
std::string toString(Size size);

} // namespace mapkiln
