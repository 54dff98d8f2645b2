#pragma once

#include "bake/base/cell_rect.h"
#include "bake/map/layers.h"
#include "bake/map/place.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace mapkiln {

/// Where one level lies in the packed grid.
struct PackedLevel {
    LevelId id;
    CellRect area;
    /// What the level's tool calls the area's north-west cell. Only in an infinite map is it not 0,0.
    Cell ownOrigin = {};
    /// 1 for each open cell on which the level's source draws nothing, counted from the area's corner. Null
    /// if there is none.
    std::shared_ptr<const OptionalLayer> undrawn = {};

    /// The level's name, or else its file's. No two levels of a packing share a name.
    const std::string& name() const { return id.name(); }
    Cell ownCell(Cell cell) const { return ownOrigin + (cell - area.origin); }
    Cell worldCell(Cell own) const { return area.origin + (own - ownOrigin); }

    bool operator==(const PackedLevel& other) const {
        return id == other.id && name() == other.name() && area == other.area &&
               ownOrigin == other.ownOrigin &&
               (undrawn == other.undrawn || (undrawn && other.undrawn && *undrawn == *other.undrawn));
    }
};

/// How a world's levels lie in the one grid that the tables, the checks and the canvas work on. A packing is
/// derived from the sources at each load, so nothing that is kept may go by its cells. Copies are cheap.
class Packing {
public:
    /// A native map's, which has no levels to tell apart.
    Packing();
    /// `origin` is the cell of the tool's own world that becomes 0,0.
    explicit Packing(std::vector<PackedLevel> levels, Cell origin = {});

    std::span<const PackedLevel> levels() const;
    Cell origin() const;
    /// Whether the grid's cells have the same numbers as its one level's.
    bool isTrivial() const;

    /// The first level that covers the cell, or null.
    const PackedLevel* levelAt(Cell cell) const;
    /// Null if the level is absent.
    const PackedLevel* find(const LevelId& id) const;

    /// A cell between the levels goes by the first level, which there must be.
    Place placeOf(Cell cell) const;
    /// The inverse of `placeOf`. Returns nothing if the level is absent, or another level has the cell.
    std::optional<Cell> cellOf(const Place& place) const;

    /// "3,4 in Cellar" in the level's own numbers, or just "3,4" if those are the grid's.
    std::string nameOf(Cell cell) const;
    /// Parses "3,4", a cell of the grid, or "Cellar:3,4". Returns nothing if it is neither.
    std::optional<Cell> cellNamed(std::string_view text) const;

    bool operator==(const Packing& other) const;

private:
    struct Data;

    const PackedLevel& anchorOf(Cell cell) const;

    std::shared_ptr<const Data> data_;
};

} // namespace mapkiln
