#pragma once

#include "bake/base/cell_rect.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mapkiln {

/// The place in the world of one map or level of another tool.
struct SourcePart {
    /// The level's name, or else the file's. No two parts share one.
    std::string name;
    /// Stays the same when a level is renamed. It is the name, unless the tool gives ids.
    std::string id;
    CellRect area;
    /// What the tool calls the area's north-west cell. Only in an infinite map is it not 0,0.
    Cell ownOrigin = {};

    Cell ownCell(Cell cell) const { return ownOrigin + (cell - area.origin); }
    Cell worldCell(Cell own) const { return area.origin + (own - ownOrigin); }

    bool operator==(const SourcePart&) const = default;
};

/// How the maps or levels that a world was read from are laid out in it.
struct SourceLayout {
    std::vector<SourcePart> parts;
    /// The cell of the tool's own world that became 0,0.
    Cell origin;

    /// The first part that holds the cell, or null.
    const SourcePart* partAt(Cell cell) const;
    /// Whether the world's cells have the same numbers as its one source's.
    bool isTrivial() const;
    /// "3,4 in Cellar" in the source's own numbers, or just "3,4" if those are the world's.
    std::string nameOf(Cell cell) const;
    /// Parses "3,4", a cell of the world, or "Cellar:3,4". Returns nothing if it is neither.
    std::optional<Cell> cellNamed(std::string_view text) const;

    bool operator==(const SourceLayout&) const = default;
};

} // namespace mapkiln
