#include "bake/paths/region_band.h"

#include "bake/base/union_find.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>
#include <utility>

namespace mapkiln {

namespace {

constexpr int kBitsAtOnce = 64;

/// A bit for each tile, from the lowest. One multiplication gathers the low bits of eight bytes.
std::uint64_t wallBits(const Tile* tiles, int count) {
    static_assert(sizeof(Tile) == 1 && Tile::Open == Tile{0} && Tile::Wall == Tile{1});
    std::uint64_t bits = 0;
    int at = 0;
    for (; std::endian::native == std::endian::little && at + 8 <= count; at += 8) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, tiles + at, sizeof bytes);
        bits |= (bytes * 0x0102040810204080U >> 56U) << at;
    }
    for (; at < count; ++at) {
        bits |= static_cast<std::uint64_t>(tiles[at]) << at;
    }
    return bits;
}

} // namespace

RegionBand::RegionBand(const Terrain& terrain, int firstRow, const std::function<bool(Cell)>& isChosen)
    : geometry_(terrain.geometry()), firstRow_(firstRow) {
    findRuns(terrain.tiles());
    if (isChosen) {
        splitRuns(isChosen);
    } else {
        tiles_.assign(terrain.tiles().row(firstRow).data(),
                      std::to_address(terrain.tiles().row(lastRow()).end()));
    }
    labelParts();
}

bool RegionBand::matches(const Terrain& terrain) const {
    return !tiles_.empty() && terrain.geometry() == geometry_ &&
           std::memcmp(terrain.tiles().row(firstRow_).data(), tiles_.data(), tiles_.size()) == 0;
}

void RegionBand::findRuns(const Tiles& tiles) {
    const int width = tiles.size().width;
    // The columns where the tile changes.
    std::vector<int> transitions(width + 1);
    for (int y = firstRow_; y < std::min(firstRow_ + kRows, tiles.size().height); ++y) {
        const Tile* row = &tiles[{0, y}];
        std::size_t count = 0;
        for (int x = 0; x < width; x += kBitsAtOnce) {
            const int cells = std::min(width - x, kBitsAtOnce);
            const std::uint64_t walls = wallBits(row + x, cells);
            const std::uint64_t wallBefore = x == 0 || row[x - 1] == Tile::Wall ? 1 : 0;
            std::uint64_t changes =
                (walls ^ (walls << 1U | wallBefore)) & (~std::uint64_t{0} >> (kBitsAtOnce - cells));
            for (; changes != 0; changes &= changes - 1) {
                transitions[count++] = x + std::countr_zero(changes);
            }
        }
        transitions[count] = width;
        firstRunOfRow_.push_back(static_cast<int>(runs_.size()));
        for (std::size_t index = 0; index < count; index += 2) {
            runs_.push_back({{transitions[index], y}, transitions[index + 1] - transitions[index]});
        }
    }
    firstRunOfRow_.push_back(static_cast<int>(runs_.size()));
}

void RegionBand::splitRuns(const std::function<bool(Cell)>& isChosen) {
    std::vector<Run> pieces;
    for (std::size_t row = 0; row + 1 < firstRunOfRow_.size(); ++row) {
        for (int index = std::exchange(firstRunOfRow_[row], static_cast<int>(pieces.size()));
             index < firstRunOfRow_[row + 1]; ++index) {
            std::optional<bool> last;
            for (const Cell cell : CellRect{runs_[index].first, {runs_[index].length, 1}}) {
                if (const bool answer = isChosen(cell); std::exchange(last, answer) != answer) {
                    pieces.push_back({.first = cell, .isChosen = answer});
                }
                ++pieces.back().length;
            }
        }
    }
    firstRunOfRow_.back() = static_cast<int>(pieces.size());
    runs_ = std::move(pieces);
}

void RegionBand::labelParts() {
    UnionFind sets(runs_.size());
    const auto join = [&](const Run& a, const Run& b) {
        sets.join(static_cast<int>(&a - runs_.data()), static_cast<int>(&b - runs_.data()));
    };
    for (int y = firstRow_; y <= lastRow(); ++y) {
        const std::span<const Run> row = runsOfRow(y);
        if (geometry_.wraps && !row.empty() &&
            row.back().end() - row.front().first.x == geometry_.worldSize().width &&
            row.front().isChosen == row.back().isChosen) {
            join(row.front(), row.back());
        }
        if (y < lastRow()) {
            forEachTouchingPair(row, runsOfRow(y + 1), join);
        }
    }
    for (int index = 0; index < std::ssize(runs_); ++index) {
        Run& run = runs_[index];
        if (const int root = sets.rootOf(index); root == index) {
            run.part = static_cast<int>(parts_.size());
            parts_.push_back({run.length, index, index});
        } else {
            run.part = runs_[root].part;
            Part& part = parts_[run.part];
            part.size += run.length;
            runs_[std::exchange(part.lastRun, index)].nextInPart = index;
        }
    }
}

const RegionBand::Run* RegionBand::runAt(Cell cell) const {
    const std::span<const Run> row = runsOfRow(cell.y);
    const auto run =
        std::ranges::partition_point(row, [&](const Run& other) { return other.end() <= cell.x; });
    return run != row.end() && run->first.x <= cell.x ? &*run : nullptr;
}

} // namespace mapkiln
