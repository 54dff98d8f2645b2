#pragma once

#include "bake/map/patch.h"

#include <functional>

namespace mapkiln {

/// Cells of any shape, copied from a map with their values: a selection, or what is being pasted.
struct Piece {
    using Values = PerLayer<CellValue>;

    /// In raw coordinates, so that a piece can lie across the wrap.
    Cell origin;
    /// Nothing where a cell is not part of it.
    Grid<std::optional<Values>> values;
    /// The layers that it carries. Laying it down leaves the others alone.
    std::vector<MapLayer> layers = {kMapLayers.begin(), kMapLayers.end()};

    /// Of a rectangle, clipped to the world or, if the world wraps, to its size.
    static Piece of(const Map& map, CellRect rect);
    static Piece of(const Map& map, std::span<const Cell> rawCells);
    /// With only the walls layer.
    static Piece of(const Tiles& whole);

    CellRect bounds() const { return {origin, values.size()}; }
    /// In raw coordinates.
    std::vector<Cell> cells() const;
    /// Whichever way round the wrap the cell is named.
    bool covers(const Geometry& geometry, Cell raw) const;
    /// With `gap` where a cell is not part of it.
    Tiles solid(Tile gap) const;

    Piece movedBy(Offset offset) const { return {origin + offset, values, layers}; }

    bool operator==(const Piece&) const = default;
};

enum class Turn { FlipAcross, FlipDown, Clockwise, Anticlockwise };

/// About its middle.
Piece turned(const Piece& piece, Turn turn);

/// Clears one piece, if given, and lays another down.
Patch laying(const Map& map, const Piece& piece, const Piece* lifted = nullptr);

/// The cells joined to one that have its tile, in raw coordinates that run on across the wrap.
std::vector<Cell> sameTileArea(const Terrain& terrain, Cell raw,
                               const std::function<bool(Cell)>& isAllowed = {});

} // namespace mapkiln
