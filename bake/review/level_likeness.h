#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// What one level is recognised by: its walls, its fences and where its entities stand.
class LevelShape {
public:
    LevelShape(const Map& map, const PackedLevel& level);

    Size size() const { return cells_.size(); }
    /// Equal for equal shapes.
    std::uint64_t digest() const;

    /// How far the level's contents have moved from its corner in the later version. `usual` is the answer
    /// unless another is clearly better.
    Offset shiftTo(const LevelShape& later, Offset usual) const;
    /// 0 for equal shapes, and from about 0.5 to 1 for unrelated ones.
    double distanceTo(const LevelShape& later, Offset shift) const;

private:
    using Mark = std::pair<Cell, EntityType>;

    int differences(const LevelShape& later, Offset shift) const;
    /// The cells whose surroundings are like no other cell's, by the hash of those surroundings.
    std::vector<std::pair<std::uint64_t, Cell>> landmarks() const;
    std::vector<Offset> likelyShifts(const LevelShape& later) const;

    /// 0 for plain floor.
    Grid<std::uint16_t> cells_;
    /// In order.
    std::vector<Mark> marks_;
    int wallCount_ = 0;
};

/// Adds a value to a hash.
constexpr std::uint64_t hashedWith(std::uint64_t hash, std::int64_t value) {
    hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15 + 1;
    return hash ^ hash >> 29U;
}

} // namespace mapkiln
