#include "bake/review/level_likeness.h"

#include <algorithm>

namespace mapkiln {

namespace {

constexpr std::uint16_t kWallValue = 256;
/// An entity out of place counts as this many cells.
constexpr int kMarkWeight = 2;

} // namespace

LevelShape::LevelShape(const Map& map, const PackedLevel& level) : cells_(level.area.size) {
    const Offset corner = level.area.origin - Cell{};
    for (const Cell cell : cells_.cells()) {
        const bool isWall =
            !map.geometry().contains(cell + corner) || map.terrain[cell + corner] == Tile::Wall;
        cells_[cell] = isWall ? kWallValue : map.terrain.fences()[cell + corner];
        wallCount_ += isWall ? 1 : 0;
    }
    for (const auto& [id, entity] : map.entities) {
        if (level.area.contains(entity.cell()) && !entity.isAnywhere()) {
            marks_.emplace_back(Cell{} + (entity.cell() - level.area.origin), entity.type);
        }
    }
    std::ranges::sort(marks_);
}

std::uint64_t LevelShape::digest() const {
    std::uint64_t hash = hashedWith(0, size().width);
    for (const std::uint16_t value : cells_.values()) {
        hash = hashedWith(hash, value);
    }
    for (const auto& [cell, type] : marks_) {
        hash = hashedWith(hashedWith(hashedWith(hash, cell.x), cell.y), static_cast<int>(type));
    }
    return hash;
}

/// Beyond its edges, a level counts as wall.
int LevelShape::differences(const LevelShape& later, Offset shift) const {
    int count = 0;
    int laterFloorMet = 0;
    for (const Cell cell : cells_.cells()) {
        const std::uint16_t there =
            later.cells_.cells().contains(cell + shift) ? later.cells_[cell + shift] : kWallValue;
        count += there != cells_[cell] ? 1 : 0;
        laterFloorMet += there != kWallValue ? 1 : 0;
    }
    std::vector<Mark> moved = marks_;
    for (Mark& mark : moved) {
        mark.first = mark.first + shift;
    }
    std::vector<Mark> unmatched;
    std::ranges::set_symmetric_difference(moved, later.marks_, std::back_inserter(unmatched));
    return count + (later.size().area() - later.wallCount_ - laterFloorMet) +
           kMarkWeight * static_cast<int>(unmatched.size());
}

double LevelShape::distanceTo(const LevelShape& later, Offset shift) const {
    const auto detailOf = [](const LevelShape& shape) {
        return std::min(shape.wallCount_, shape.size().area() - shape.wallCount_) +
               kMarkWeight * static_cast<int>(shape.marks_.size());
    };
    return 1.0 * differences(later, shift) / std::max(detailOf(*this) + detailOf(later), 1);
}

std::vector<std::pair<std::uint64_t, Cell>> LevelShape::landmarks() const {
    constexpr int kRadius = 2;
    std::vector<std::pair<std::uint64_t, Cell>> all;
    for (const Cell cell : cells_.cells().inset(kRadius)) {
        // Only where something begins, which leaves out most cells.
        if (cells_[cell] != cells_[cell + Offset{-1, 0}]) {
            std::uint64_t hash = 0;
            for (const Cell near : CellRect::around(cell, kRadius)) {
                hash = hashedWith(hash, cells_[near]);
            }
            all.emplace_back(hash, cell);
        }
    }
    std::ranges::sort(all);
    std::vector<std::pair<std::uint64_t, Cell>> unique;
    for (std::size_t at = 0; at < all.size(); ++at) {
        if ((at == 0 || all[at - 1].first != all[at].first) &&
            (at + 1 == all.size() || all[at + 1].first != all[at].first)) {
            unique.push_back(all[at]);
        }
    }
    return unique;
}

/// The shift for which most landmarks vote (a Hough transform), and those that resizing about a corner, a
/// side or the middle would give.
std::vector<Offset> LevelShape::likelyShifts(const LevelShape& later) const {
    std::vector<Offset> shifts;
    const Offset growth{later.size().width - size().width, later.size().height - size().height};
    for (const Cell halves : growth == Offset{} ? CellRect{} : CellRect{{}, {3, 3}}) {
        shifts.push_back({growth.dx * halves.x / 2, growth.dy * halves.y / 2});
    }
    const auto theirs = later.landmarks();
    std::map<Cell, int> votes;
    for (const auto& [hash, cell] : landmarks()) {
        const auto match =
            std::ranges::lower_bound(theirs, hash, {}, [](const auto& one) { return one.first; });
        if (match != theirs.end() && match->first == hash) {
            ++votes[Cell{} + (match->second - cell)];
        }
    }
    if (!votes.empty()) {
        shifts.push_back(
            std::ranges::max_element(votes, {}, [](const auto& one) { return one.second; })->first - Cell{});
    }
    if (!marks_.empty() && !later.marks_.empty()) {
        shifts.push_back(later.marks_.front().first - marks_.front().first);
    }
    return shifts;
}

Offset LevelShape::shiftTo(const LevelShape& later, Offset usual) const {
    if (usual == Offset{} && cells_ == later.cells_) {
        return usual;
    }
    Offset best = usual;
    int fewest = differences(later, usual) / (size() == later.size() ? 2 : 1);
    for (const Offset shift : likelyShifts(later)) {
        if (const int count = differences(later, shift); count < fewest) {
            best = shift;
            fewest = count;
        }
    }
    return best;
}

} // namespace mapkiln
