#include "bake/paths/region_band.h"

#include "bake/base/union_find.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

namespace mapkiln {

RegionBand::RegionBand(const Terrain& terrain, int firstRow, const std::function<bool(Cell)>& isChosen)
    : geometry_(terrain.geometry()), firstRow_(firstRow) {
    findRuns(terrain);
    if (isChosen) {
        splitRuns(isChosen);
    } else {
        tiles_.assign(terrain.tiles().row(firstRow).data(),
                      std::to_address(terrain.tiles().row(lastRow()).end()));
        fences_.assign(fencingIn(terrain).begin(), fencingIn(terrain).end());
    }
    labelParts(terrain);
}

bool RegionBand::matches(const Terrain& terrain) const {
    return !tiles_.empty() && terrain.geometry() == geometry_ &&
           std::memcmp(terrain.tiles().row(firstRow_).data(), tiles_.data(), tiles_.size()) == 0 &&
           std::ranges::equal(fencingIn(terrain), fences_);
}

void RegionBand::findRuns(const Terrain& terrain) {
    const auto [width, height] = terrain.tiles().size();
    std::vector<int> buffer(2 * static_cast<std::size_t>(width));
    for (int y = firstRow_; y < std::min(firstRow_ + kRows, height); ++y) {
        const std::span<const int> columns = terrain.findStretches(y, buffer);
        firstRunOfRow_.push_back(static_cast<int>(runs_.size()));
        for (std::size_t index = 0; index < columns.size(); index += 2) {
            runs_.push_back({{columns[index], y}, columns[index + 1] - columns[index]});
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

void RegionBand::labelParts(const Terrain& terrain) {
    UnionFind sets(runs_.size());
    const auto join = [&](const Run& a, const Run& b) {
        sets.join(static_cast<int>(&a - runs_.data()), static_cast<int>(&b - runs_.data()));
    };
    for (int y = firstRow_; y <= lastRow(); ++y) {
        const std::span<const Run> row = runsOfRow(y);
        if (!row.empty() && row.front().first.x == 0 &&
            terrain.reversibleStepFrom(row.front().first, Compass::West) &&
            row.front().isChosen == row.back().isChosen) {
            join(row.front(), row.back());
        }
        if (y < lastRow()) {
            forEachJoinedPair(terrain, row, runsOfRow(y + 1), join);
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
