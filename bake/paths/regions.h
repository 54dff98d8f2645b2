#pragma once

#include "bake/base/union_find.h"
#include "bake/paths/region_band.h"

#include <memory>

namespace mapkiln {

/// The 4-connected components of a world's open cells. Each band of rows is labelled alone, and then the
/// bands are joined, so that an edit costs little more than its own band.
class Regions {
public:
    /// Regions are numbered from 0 in the reading order of their first cells.
    enum class Id : int { Wall = -1 };

    /// Looks up cells that come in reading order, with one search for each run of open cells.
    class Cursor {
    public:
        explicit Cursor(const Regions& regions) : regions_(regions) {}

        Id at(Cell cell) {
            if (!run_.contains(cell)) {
                moveTo(cell);
            }
            return region_;
        }

    private:
        void moveTo(Cell cell);

        const Regions& regions_;
        CellRect run_;
        Id region_ = Id::Wall;
    };

    /// Shares the bands of `earlier` that have the same walls.
    explicit Regions(const Terrain& terrain, const Regions* earlier = nullptr);
    /// The chosen open cells are one region, whether or not they touch, and the others are labelled without
    /// them.
    Regions(const Terrain& terrain, const std::function<bool(Cell)>& isChosen);

    int count() const { return static_cast<int>(components_.size()); }
    int openCells() const { return openCells_; }
    Id at(Cell cell) const { return Cursor(*this).at(cell); }
    /// `Id::Wall` has no cells.
    int sizeOf(Id region) const { return region == Id::Wall ? 0 : componentOf(region).size; }
    /// In reading order.
    std::vector<Cell> cellsOf(Id region) const;
    Cell firstCellOf(Id region) const { return firstRunOf(parts_[componentOf(region).firstPart]).first; }
    /// The largest region (the first, on a tie), or `Id::Wall` if no cell is open.
    Id largest() const { return largest_; }

private:
    /// A part of a band.
    struct Part {
        int band = 0;
        int firstRun = 0;
        int size = 0;
        Id region = Id::Wall;
        int nextInRegion = RegionBand::kNone;
    };
    struct Component {
        int size = 0;
        int firstPart = 0;
        int lastPart = 0;
    };

    const Component& componentOf(Id region) const { return components_[static_cast<int>(region)]; }
    const RegionBand::Run& firstRunOf(const Part& part) const {
        return bands_[part.band]->runs()[part.firstRun];
    }
    void joinBands(const Terrain& terrain);
    void labelComponents(UnionFind& sets);

    std::vector<std::shared_ptr<const RegionBand>> bands_;
    std::vector<int> firstPartOfBand_;
    std::vector<Part> parts_;
    std::vector<Component> components_;
    int openCells_ = 0;
    Id largest_ = Id::Wall;
};

} // namespace mapkiln
