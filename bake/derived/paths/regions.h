#pragma once

#include "bake/map/terrain.h"

#include <span>

namespace mapkiln {

/// The open cells of a world, sorted into its 4-connected parts.
class Regions {
public:
    /// Regions are numbered from 0 in the reading order of their first cells.
    enum class Id : int { Wall = -1 };

    explicit Regions(const Terrain& terrain);

    int count() const { return static_cast<int>(parts_.size()); }
    int openCells() const { return openCells_; }
    Id at(Cell cell) const;
    /// `Id::Wall` has no cells.
    int sizeOf(Id region) const { return region == Id::Wall ? 0 : partOf(region).size; }
    /// In reading order.
    std::vector<Cell> cellsOf(Id region) const;
    Cell firstCellOf(Id region) const { return runs_[partOf(region).firstRun].first; }
    /// The first of the largest, or `Id::Wall` if nothing is open.
    Id largest() const { return largest_; }

private:
    static constexpr int kNoRun = -1;

    /// Open cells side by side. There are several times fewer runs than cells.
    struct Run {
        Cell first;
        int length = 0;
        Id region = Id::Wall;
        int nextInRegion = kNoRun;

        int end() const { return first.x + length; }
    };
    struct Part {
        int size = 0;
        int firstRun = 0;
        int lastRun = 0;
    };
    class Joins;

    const Part& partOf(Id region) const { return parts_[static_cast<int>(region)]; }
    void findRuns(const Tiles& tiles);
    void joinRows(int upper, int lower, Joins& joins) const;
    void gatherParts(Joins& joins);

    std::vector<Run> runs_;
    /// One for each row, and one for the end.
    std::vector<int> firstRunOfRow_;
    std::vector<Part> parts_;
    int openCells_ = 0;
    Id largest_ = Id::Wall;
};

} // namespace mapkiln
