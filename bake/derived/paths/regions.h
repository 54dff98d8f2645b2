#pragma once

#include "bake/map/terrain.h"

#include <functional>
#include <span>

namespace mapkiln {

/// The 4-connected components of a world's open cells, labelled by union-find over horizontal runs.
class Regions {
public:
    /// Regions are numbered from 0 in the reading order of their first cells.
    enum class Id : int { Wall = -1 };

    explicit Regions(const Terrain& terrain);
    /// The chosen open cells are one region, whether or not they touch, and the others are labelled without
    /// them.
    Regions(const Terrain& terrain, const std::function<bool(Cell)>& isChosen);

    int count() const { return static_cast<int>(components_.size()); }
    int openCells() const { return openCells_; }
    Id at(Cell cell) const;
    /// `Id::Wall` has no cells.
    int sizeOf(Id region) const { return region == Id::Wall ? 0 : componentOf(region).size; }
    /// In reading order.
    std::vector<Cell> cellsOf(Id region) const;
    Cell firstCellOf(Id region) const { return runs_[componentOf(region).firstRun].first; }
    /// The largest region (the first, on a tie), or `Id::Wall` if no cell is open.
    Id largest() const { return largest_; }

private:
    static constexpr int kNoRun = -1;

    /// A horizontal run of open cells. There are several times fewer runs than cells.
    struct Run {
        Cell first;
        int length = 0;
        Id region = Id::Wall;
        int nextInRegion = kNoRun;

        int end() const { return first.x + length; }
    };
    struct Component {
        int size = 0;
        int firstRun = 0;
        int lastRun = 0;
    };
    class UnionFind;

    const Component& componentOf(Id region) const { return components_[static_cast<int>(region)]; }
    void findRuns(const Tiles& tiles);
    /// Cuts the runs wherever the test's answer changes.
    void splitRuns(const std::function<bool(Cell)>& test);
    template <typename Visit>
    void forEachTouchingPair(const Terrain& terrain, Visit visit) const;
    void labelComponents(UnionFind& sets);

    std::vector<Run> runs_;
    /// One for each row, and one for the end.
    std::vector<int> firstRunOfRow_;
    std::vector<Component> components_;
    int openCells_ = 0;
    Id largest_ = Id::Wall;
};

} // namespace mapkiln
