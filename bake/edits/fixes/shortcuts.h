#pragma once

#include "bake/derived/paths/steps.h"
#include "bake/edits/fixes/tunnels.h"

namespace mapkiln {

/// How short the way between two open cells can be made, by opening one wall, two walls, and so on.
class Shortcuts {
public:
    Shortcuts(const Terrain& terrain, Cell from, Cell to, Borders borders);

    /// How many walls may be opened. It begins at none.
    int allowance() const { return static_cast<int>(layers_.size()) - 1; }
    /// Allows one more. False once that no longer shortens the way to any cell.
    bool allowAnother();

    Steps steps() const { return layers_.back()[to_]; }
    /// The walls to open for a way of that length.
    std::vector<Cell> walls() const;

private:
    void spread(Grid<Steps>& steps, std::vector<Cell> seeds) const;

    const Terrain& terrain_;
    Cell to_;
    Borders borders_;
    /// By allowance: the steps from the first cell to each other.
    std::vector<Grid<Steps>> layers_;
};

} // namespace mapkiln
