#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// One of the two versions that a review compares.
enum class Version : std::uint8_t { Before, After };
inline constexpr std::array kVersions{Version::Before, Version::After};

/// One `T` for each version.
template <typename T>
struct PerVersion {
    T before = {};
    T after = {};

    T& operator[](Version version) { return version == Version::Before ? before : after; }
    const T& operator[](Version version) const { return version == Version::Before ? before : after; }
};

/// One level in both versions. It is null in a version that lacks it.
struct LevelPair : PerVersion<const PackedLevel*> {
    /// Takes a cell of the earlier packed grid to the later one.
    Offset move = {};

    bool isInBoth() const { return before != nullptr && after != nullptr; }
    const PackedLevel& latest() const { return after != nullptr ? *after : *before; }
    /// How far the contents have moved, in the level's own numbers.
    Offset ownShift() const { return after->ownCell(before->area.origin + move) - before->ownOrigin; }
};

/// Says which level of one version is which of the other, and which cell is which. Unlike `Alignment`, which
/// goes by ids alone, it also recognises by its contents a level that was renamed, or shifted within its
/// frame. A native map is one level.
class LevelPairs {
public:
    LevelPairs(const Map& before, const Map& after);

    /// The later version's levels in their order, and then those that are gone.
    std::span<const LevelPair> all() const { return pairs_; }
    const Packing& packing(Version version) const { return packings_[version]; }
    /// Null for a cell between the levels.
    const LevelPair* at(Version version, Cell cell) const;

    /// The same place in the other version, if that has it.
    std::optional<Cell> across(Version from, Cell cell) const;
    /// The cells as the later version numbers them. One that it lacks becomes `kLostCell`.
    std::vector<Cell> inLater(Version from, std::span<const Cell> cells) const;

    static constexpr Cell kLostCell{-1, -1};

private:
    std::optional<Cell> across(Version from, Cell cell, const LevelPair* pair) const;

    PerVersion<Packing> packings_;
    PerVersion<CellRect> worlds_;
    std::vector<LevelPair> pairs_;
    /// For each level of a packing, its index in `pairs_`.
    PerVersion<std::vector<std::size_t>> pairOfLevel_;
};

} // namespace mapkiln
