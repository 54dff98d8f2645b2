#pragma once

#include "bake/base/coordinates.h"

#include <algorithm>
#include <vector>

namespace mapkiln {

/// A cell of the swarm's world in 16 bits: x in the low byte and y in the high one. It is also the cell's
/// index in a `PackedGrid`.
enum class PackedCell : std::uint16_t { None = 0xFFFF };

inline constexpr int kPackedRow = 256;
/// One less than a packed row, so that no step off the world's edge looks like a step to another cell.
inline constexpr int kMaxSwarmSide = kPackedRow - 1;

constexpr PackedCell pack(Cell cell) {
    return static_cast<PackedCell>(cell.y * kPackedRow + cell.x);
}

constexpr Cell unpack(PackedCell cell) {
    return {static_cast<int>(cell) % kPackedRow, static_cast<int>(cell) / kPackedRow};
}

/// The 3 x 3 cells around a cell of a wrapping world, in reading order.
class CellBlock {
public:
    static constexpr int kCount = 9;

    CellBlock(PackedCell centre, Size world)
        : columns_(around(unpack(centre).x, world.width)), rows_(around(unpack(centre).y, world.height)) {}

    PackedCell operator[](int index) const { return pack({columns_[index % 3], rows_[index / 3]}); }
    PackedCell toward(Compass direction) const {
        return pack({columns_[1 + stepToward(direction).dx], rows_[1 + stepToward(direction).dy]});
    }

private:
    static std::array<int, 3> around(int at, int length) {
        return {(at == 0 ? length : at) - 1, at, at + 1 == length ? 0 : at + 1};
    }

    std::array<int, 3> columns_;
    std::array<int, 3> rows_;
};

template <typename Value>
class PackedGrid {
public:
    explicit PackedGrid(Size world, const Value& value = {}) : values_(world.height * kPackedRow, value) {}

    Value& operator[](PackedCell cell) { return values_[static_cast<std::size_t>(cell)]; }
    const Value& operator[](PackedCell cell) const { return values_[static_cast<std::size_t>(cell)]; }
    void fill(Value value) { std::fill(values_.begin(), values_.end(), value); }

private:
    std::vector<Value> values_;
};

} // namespace mapkiln
