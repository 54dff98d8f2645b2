#pragma once

#include "sim/position.h"

#include <cstdint>

namespace mapkiln {

/// An angle in 65536ths of a turn, clockwise from east. It wraps.
enum class Angle : std::uint16_t {};

/// One of the 32 directions that bodies travel in, clockwise from east. It wraps.
enum class Facing : std::uint8_t {};

inline constexpr int kFacings = 32;
inline constexpr int kHalfTurn = kFacings / 2;
inline constexpr int kAnglesPerFacing = 2048;

constexpr Angle operator+(Angle angle, int turn) {
    return static_cast<Angle>((static_cast<int>(angle) + turn) & 0xFFFF);
}

constexpr Facing operator+(Facing facing, int turn) {
    return static_cast<Facing>((static_cast<int>(facing) + turn) & (kFacings - 1));
}

constexpr int clockwiseTurn(Angle from, Angle to) {
    return (static_cast<int>(to) - static_cast<int>(from)) & 0xFFFF;
}

constexpr int clockwiseTurn(Facing from, Facing to) {
    return (static_cast<int>(to) - static_cast<int>(from)) & (kFacings - 1);
}

/// The shorter turn, negative if anticlockwise. A half turn counts as anticlockwise.
constexpr int signedTurn(Angle from, Angle to) {
    return static_cast<std::int16_t>(clockwiseTurn(from, to));
}

constexpr Facing facingOf(Angle angle) {
    return static_cast<Facing>(static_cast<int>(angle) / kAnglesPerFacing);
}

constexpr Facing facingOf(Compass direction) {
    return Facing{24} + 8 * number(direction);
}

constexpr Angle angleOf(Facing facing) {
    return Angle{} + static_cast<int>(facing) * kAnglesPerFacing;
}

constexpr Compass nearestCompass(Facing facing) {
    return static_cast<Compass>(clockwiseTurn(facingOf(Compass::North), facing + 4) / 8);
}

/// A direction as its cosine and sine, each times 16384.
struct Heading {
    int cos = 0;
    int sin = 0;

    constexpr Delta times(int length) const { return {(cos * length) >> 14, (sin * length) >> 14}; }
    constexpr int along(Delta delta) const { return static_cast<int>(dot(delta) >> 14); }
    int across(Delta delta) const { return std::abs(Heading{sin, -cos}.along(delta)); }

    constexpr std::int64_t dot(Delta delta) const {
        return std::int64_t{delta.dx} * cos + std::int64_t{delta.dy} * sin;
    }
};

inline constexpr int kFineSteps = 256;
inline constexpr int kAnglesPerFineStep = 256;
extern const std::array<Heading, kFineSteps> kFineHeadings;

/// Rounds the angle down to a 256th of a turn.
inline Heading fineHeadingOf(Angle angle) {
    return kFineHeadings[static_cast<int>(angle) / kAnglesPerFineStep];
}

inline Heading headingOf(Facing facing) {
    return fineHeadingOf(angleOf(facing));
}

/// The facing closest to the delta's direction. Ties go to the lowest facing.
Facing bearingOf(Delta delta);
/// Like `bearingOf`, but with 256 steps.
Angle fineBearingOf(Delta delta);

} // namespace mapkiln
