#pragma once

#include "bake/map/terrain.h"

#include <algorithm>
#include <functional>
#include <span>

namespace mapkiln {

/// A few whole rows of a world, with their 4-connected parts labelled by union-find over horizontal runs.
class RegionBand {
public:
    static constexpr int kRows = 16;
    static constexpr int kNone = -1;

    /// A horizontal run of open cells. There are several times fewer runs than cells.
    struct Run {
        Cell first;
        int length = 0;
        int part = kNone;
        int nextInPart = kNone;
        bool isChosen = false;

        int end() const { return first.x + length; }
    };
    struct Part {
        int size = 0;
        int firstRun = 0;
        int lastRun = 0;
    };

    /// If there is an `isChosen`, no part has both chosen cells and others.
    RegionBand(const Terrain& terrain, int firstRow, const std::function<bool(Cell)>& isChosen);

    /// Whether it is what the constructor would make of this terrain, with no cells chosen.
    bool matches(const Terrain& terrain) const;

    int lastRow() const { return firstRow_ + static_cast<int>(firstRunOfRow_.size()) - 2; }
    const std::vector<Run>& runs() const { return runs_; }
    std::span<const Run> runsOfRow(int y) const {
        return {runs_.begin() + firstRunOfRow_[y - firstRow_],
                runs_.begin() + firstRunOfRow_[y - firstRow_ + 1]};
    }
    /// In the reading order of their first cells.
    const std::vector<Part>& parts() const { return parts_; }
    /// Null for a wall.
    const Run* runAt(Cell cell) const;

    /// Visits the runs of two neighbouring rows that a reversible step joins, and that are both chosen or
    /// both not.
    template <typename Visit>
    static void forEachJoinedPair(const Terrain& terrain, std::span<const Run> upper,
                                  std::span<const Run> lower, Visit visit) {
        for (auto above = upper.begin(), below = lower.begin();
             above != upper.end() && below != lower.end();) {
            const Run& a = *above;
            const Run& b = *below;
            if (a.isChosen == b.isChosen && areJoined(terrain, a, b)) {
                visit(a, b);
            }
            above += a.end() <= b.end() ? 1 : 0;
            below += b.end() <= a.end() ? 1 : 0;
        }
    }

private:
    static bool areJoined(const Terrain& terrain, const Run& upper, const Run& lower) {
        for (int x = std::max(upper.first.x, lower.first.x); x < std::min(upper.end(), lower.end()); ++x) {
            if (terrain.mayCross({x, upper.first.y}, Compass::South) &&
                terrain.mayCross({x, lower.first.y}, Compass::North)) {
                return true;
            }
        }
        return false;
    }

    std::span<const CellValue> fencingIn(const Terrain& terrain) const {
        return terrain.fences().rows(firstRow_, lastRow() + 1 - firstRow_);
    }
    void findRuns(const Terrain& terrain);
    /// Cuts the runs wherever the answer changes.
    void splitRuns(const std::function<bool(Cell)>& isChosen);
    void labelParts(const Terrain& terrain);

    Geometry geometry_;
    int firstRow_;
    /// Empty if cells were chosen.
    std::vector<Tile> tiles_;
    std::vector<CellValue> fences_;
    std::vector<Run> runs_;
    /// One for each row, and one for the end.
    std::vector<int> firstRunOfRow_;
    std::vector<Part> parts_;
};

} // namespace mapkiln
