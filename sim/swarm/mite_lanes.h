#pragma once

#include "sim/swarm/mite.h"

#include <bit>
#include <cstring>

namespace mapkiln {

/// One field of a group of consecutive mites, in the 16-byte vector that every processor has.
using MiteLanes [[gnu::vector_size(16)]] = std::uint16_t;
/// The result of comparing lanes: all ones where it holds.
using MiteMask [[gnu::vector_size(16)]] = std::int16_t;

inline constexpr int kMitesInGroup = 8;

struct MiteGroup {
    MiteNumber first = 0;

    MiteLanes numbers() const { return MiteLanes{0, 1, 2, 3, 4, 5, 6, 7} + first; }
};

template <typename Value>
MiteLanes inEveryLane(Value value) {
    return MiteLanes{} + static_cast<std::uint16_t>(value);
}

/// The value where the mask holds, and zero elsewhere.
template <typename Value>
MiteLanes inLanes(MiteMask mask, Value value) {
    return std::bit_cast<MiteLanes>(mask) & static_cast<std::uint16_t>(value);
}

/// The x and y of packed cells.
inline MiteLanes columnsOf(MiteLanes cells) {
    return cells % kPackedRow;
}
inline MiteLanes rowsOf(MiteLanes cells) {
    return cells / kPackedRow;
}

/// For each compass direction, the lanes that point that way.
struct LaneDirections {
    MiteMask north;
    MiteMask east;
    MiteMask south;
    MiteMask west;

    static LaneDirections ofFacings(MiteLanes facings) {
        const auto are = [&](Compass direction) { return facings == inEveryLane(facingOf(direction)); };
        return {are(Compass::North), are(Compass::East), are(Compass::South), are(Compass::West)};
    }
    /// From the differences between packed cells.
    static LaneDirections ofSteps(MiteLanes steps) {
        return {steps == inEveryLane(-kPackedRow), steps == 1, steps == kPackedRow, steps == inEveryLane(-1)};
    }

    MiteMask any() const { return north | east | south | west; }
    MiteLanes facings() const {
        return inLanes(north, facingOf(Compass::North)) | inLanes(east, facingOf(Compass::East)) |
               inLanes(south, facingOf(Compass::South)) | inLanes(west, facingOf(Compass::West));
    }
};

/// A 16-bit field of every mite, which can be read and written for one mite or for a group.
template <typename Value>
class MiteField {
    static_assert(sizeof(Value) == sizeof(std::uint16_t));

public:
    explicit MiteField(Value value = {}) { values_.fill(value); }

    Value& operator[](MiteNumber mite) { return values_[mite]; }
    Value operator[](MiteNumber mite) const { return values_[mite]; }

    MiteLanes operator[](MiteGroup group) const {
        MiteLanes lanes;
        std::memcpy(&lanes, &values_[group.first], sizeof lanes);
        return lanes;
    }
    /// Changes only the lanes where the mask holds.
    void set(MiteGroup group, MiteMask mask, MiteLanes lanes) {
        const auto bits = std::bit_cast<MiteLanes>(mask);
        const MiteLanes blended = (lanes & bits) | ((*this)[group] & ~bits);
        std::memcpy(&values_[group.first], &blended, sizeof blended);
    }

private:
    /// A cache line more than is needed, so that one mite's fields do not all compete for one set of the
    /// cache.
    alignas(MiteLanes) std::array<Value, kMiteCount + 32> values_;
};

} // namespace mapkiln
