#pragma once

#include "bake/edits/fixes/openable.h"
#include "bake/paths/steps.h"

namespace mapkiln {

/// The shortest path between two open cells when up to k walls may be opened, for k = 0, 1, 2 and so on. It
/// keeps one BFS layer for each k.
class Shortcuts {
public:
    Shortcuts(const Terrain& terrain, Cell from, Cell to, const Openable& isOpenable);

    /// How many walls may be opened. It starts at zero.
    int allowance() const { return static_cast<int>(layers_.size()) - 1; }
    /// Allows one more wall. Returns false once that no longer shortens the path to any cell.
    bool allowAnother();

    Steps steps() const { return layers_.back()[to_]; }
    /// The walls to open for a path of length `steps`.
    std::vector<Cell> walls() const;

private:
    const Terrain& terrain_;
    Cell to_;
    Openable isOpenable_;
    /// Indexed by allowance: the distance from the start to each cell.
    std::vector<Grid<Steps>> layers_;
};

} // namespace mapkiln
