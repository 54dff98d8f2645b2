#pragma once

#include "formats/import/levels/level.h"
#include "formats/io/limits.h"

#include <span>

namespace mapkiln {

/// The cells whose centres lie in the box that bounds some points. It may be empty.
CellRect cellsCentredIn(std::span<const SourcePoint> points, SourcePoint offset, Size cellSize);

/// What the shapes of one tile or object do to a grid. Each list is in reading order.
struct Footprint {
    /// Runs of the cells whose centres are covered. A centre on a north or west edge is covered, and one on a
    /// south or east edge is not.
    std::vector<CellRect> covered = {};
    /// The other cells whose centres are touched. Every step to or from one is blocked.
    std::vector<Cell> grazed = {};
    /// The steps from centre to centre that cross or touch a shape, between cells that are neither.
    std::vector<Fence> fences = {};

    bool empty() const { return covered.empty() && grazed.empty() && fences.empty(); }
    std::size_t parts() const { return covered.size() + grazed.size() + fences.size(); }
    bool covers(Cell cell) const;
    /// Sorts `covered`, and joins the runs that overlap.
    void joinRuns();
};

/// Makes footprints by scanning the rows and the columns of centres, and holds all those of a world together
/// to the limits.
class ShapeScanner {
public:
    /// The footprint in `clip`, with the fences on its border. The file and location are for errors.
    Footprint scan(std::span<const SourceShape> shapes, Size cellSize, const CellRect& clip,
                   const std::filesystem::path& file, SourceLocation location);
    /// Counts the work of using a footprint once more.
    void countReuse(std::int64_t cells, const std::filesystem::path& file, SourceLocation location) {
        kShapeWorkLimit.check(work_ += cells, file, location);
    }

private:
    std::int64_t work_ = 0;
    std::int64_t crossings_ = 0;
};

} // namespace mapkiln
