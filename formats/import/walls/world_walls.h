#pragma once

#include "formats/import/levels/level.h"

#include <filesystem>
#include <vector>

namespace mapkiln {

/// Reads the walls of every level of a file, and joins them into one grid.
BareGrid wallsOfWorld(LevelReader read, const SourceFile& file, const ImportOptions& options,
                      const LevelVisitor& alsoVisit = {});

/// A grid, and the cell of a larger world that its north-west corner goes in.
struct PlacedGrid {
    BareGrid grid;
    Cell corner;
};

/// Joins grids, with their parts and objects, into the box that bounds them. Where they overlap, walls win.
/// Their files and notes are left to the caller.
BareGrid joinGrids(std::vector<PlacedGrid>&& grids, Tile gaps, const std::filesystem::path& file);

} // namespace mapkiln
