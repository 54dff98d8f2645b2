#pragma once

#include "sim/body.h"
#include "sim/swarm/packed_cell.h"
#include "sim/world.h"

namespace mapkiln {

using MiteNumber = std::uint16_t;
using NestNumber = int;
/// A quarter of a cell: 0 north-west, 1 north-east, 2 south-west, 3 south-east.
using Quarter = int;

inline constexpr int kMiteCount = 4096;
inline constexpr int kNestCount = 63;
inline constexpr int kQuarters = 4;

enum class MiteMode : std::uint16_t { Wander, Hunt, Home };

/// Where a tank is believed to be, and when that was learnt. No cell means that it is believed gone.
struct Record {
    PackedCell cell = PackedCell::None;
    Tick learnt = 0;
};

constexpr NestNumber nestOf(MiteNumber mite) {
    return mite % kNestCount;
}

constexpr Quarter quarterOf(MiteNumber mite) {
    return (mite >> 2) % kQuarters;
}

/// The middle of the mite's quarter of a cell.
constexpr Position anchorOf(MiteNumber mite, Cell cell) {
    constexpr int kHalf = kSubcells / 2;
    return centreOf(cell) +
           Delta{quarterOf(mite) % 2 * kHalf - kHalf / 2, quarterOf(mite) / 2 * kHalf - kHalf / 2};
}

/// A copy of one mite's state, for code that watches the game. The rules work on `Mites`.
struct Mite {
    MiteNumber number = 0;
    MiteMode mode = MiteMode::Wander;
    Body body;
    /// As of the last census.
    Cell cell;
    int deadTimer = 0;
    Record record;

    bool isAlive() const { return deadTimer == 0; }
    NestNumber nest() const { return nestOf(number); }
    Quarter quarter() const { return quarterOf(number); }
};

/// A bit set of one cell's quarters.
class QuarterSet {
public:
    void add(Quarter quarter) { bits_ |= static_cast<std::uint8_t>(1U << quarter); }
    void remove(Quarter quarter) { bits_ &= static_cast<std::uint8_t>(~(1U << quarter)); }
    bool has(Quarter quarter) const { return (bits_ >> quarter & 1) != 0; }
    bool hasRoomFor(Quarter quarter, int crowdCap) const {
        return count() + (bits_ >> quarter & 1) * kQuarters < crowdCap;
    }
    int count() const {
        static constexpr std::array kCounts{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
        return kCounts[bits_];
    }
    unsigned bits() const { return bits_; }

    QuarterSet operator|(QuarterSet other) const {
        other.bits_ |= bits_;
        return other;
    }

private:
    std::uint8_t bits_ = 0;
};

} // namespace mapkiln
