#pragma once

#include "bake/map/map.h"

#include <span>

namespace mapkiln {

struct CellChange {
    Cell cell;
    /// The tile before was the other one.
    Tile after = Tile::Wall;

    bool operator==(const CellChange&) const = default;
};

struct SetupChange {
    Setup before;
    Setup after;

    bool operator==(const SetupChange&) const = default;
};

/// The difference between two states of a map. Tools, fixes and undo all speak in patches.
struct Patch {
    /// Only cells that really change, each once, in reading order.
    std::vector<CellChange> cells;
    std::optional<SetupChange> setup;

    /// Sets cells, given in raw coordinates and in any order, to one tile.
    static Patch painting(const Terrain& terrain, std::span<const Cell> rawCells, Tile tile);
    static Patch between(const Terrain& before, const Terrain& after);
    static Patch between(const Setup& before, Setup after);

    bool empty() const { return cells.empty() && !setup; }
    Patch reversed() const;
    /// One patch with the effect of this and then the next. Changes that cancel drop out.
    Patch then(const Patch& next) const;
    std::vector<Screen> touchedScreens(const Geometry& geometry) const;
    void applyTo(Map& map) const;

    bool operator==(const Patch&) const = default;
};

/// "3 cells opened, 1 walled".
std::string toString(const Patch& patch);

} // namespace mapkiln
