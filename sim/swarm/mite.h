#pragma once

#include "sim/body.h"
#include "sim/world.h"

namespace mapkiln {

using MiteNumber = std::uint16_t;
using NestNumber = int;
/// A quarter of a cell: 0 north-west, 1 north-east, 2 south-west, 3 south-east.
using Quarter = int;

inline constexpr int kMiteCount = 4096;
inline constexpr int kNestCount = 63;
inline constexpr int kQuarters = 4;

enum class MiteMode : std::uint8_t { Wander, Hunt, Home };

/// Where a tank is believed to be, and when that was learnt. No cell means that it is believed gone.
struct Record {
    std::optional<Cell> cell;
    Tick learnt = 0;
};

struct Mite {
    MiteNumber number = 0;
    MiteMode mode = MiteMode::Wander;
    Body body;
    std::optional<Cell> destination;
    /// As of the last census.
    Cell cell;
    /// The cell it is stepping to, or its own when at rest.
    Cell reserved;
    int deadTimer = 0;
    Record record;

    /// A newly spawned mite: alive, at rest on its anchor, with an empty record.
    static Mite fresh(MiteNumber number, Cell cell, Angle angle) {
        Mite mite;
        mite.number = number;
        mite.cell = cell;
        mite.reserved = cell;
        mite.body.position = mite.anchor();
        mite.body.angle = angle;
        return mite;
    }

    bool isAlive() const { return deadTimer == 0; }
    bool isAtRest() const { return reserved == cell; }
    NestNumber nest() const { return number % kNestCount; }
    Quarter quarter() const { return (number >> 2) % kQuarters; }

    /// The middle of its quarter of its cell.
    Position anchor() const {
        constexpr int kOff = kSubcells / 4;
        static constexpr std::array<Delta, kQuarters> kFromCentre{
            {{-kOff, -kOff}, {kOff, -kOff}, {-kOff, kOff}, {kOff, kOff}}};
        return centreOf(cell) + kFromCentre[quarter()];
    }
};

/// A bit set of one cell's quarters.
class QuarterSet {
public:
    void add(Quarter quarter) { bits_ |= static_cast<std::uint8_t>(1U << quarter); }
    bool has(Quarter quarter) const { return (bits_ >> quarter & 1) != 0; }
    bool hasRoomFor(Quarter quarter, int crowdCap) const {
        static constexpr std::array kCounts{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
        return kCounts[bits_] + (has(quarter) ? kQuarters : 0) < crowdCap;
    }

private:
    std::uint8_t bits_ = 0;
};

} // namespace mapkiln
