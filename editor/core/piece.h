#pragma once

#include "bake/map/patch.h"

#include <functional>

namespace mapkiln {

/// Some cells of any shape, with their tiles, lifted off a map: a selection, or what is being pasted.
struct Piece {
    /// In raw coordinates, so that a piece can lie across the wrap.
    Cell origin;
    /// Nothing where a cell is not part of it.
    Grid<std::optional<Tile>> tiles;

    /// Of a rectangle, cut down to the world and to once round it.
    static Piece of(const Terrain& terrain, CellRect rect);
    static Piece of(const Terrain& terrain, std::span<const Cell> rawCells);
    static Piece of(const Tiles& whole);

    CellRect bounds() const { return {origin, tiles.size()}; }
    /// In raw coordinates.
    std::vector<Cell> cells() const;
    /// Whichever way round the wrap the cell is named.
    bool covers(const Geometry& geometry, Cell raw) const;
    /// With `gap` where a cell is not part of it.
    Tiles solid(Tile gap) const;

    Piece movedBy(Offset offset) const { return {origin + offset, tiles}; }

    bool operator==(const Piece&) const = default;
};

enum class Turn { FlipAcross, FlipDown, Clockwise, Anticlockwise };

/// About its middle.
Piece turned(const Piece& piece, Turn turn);

/// Clears one piece, if given, and lays another down.
Patch laying(const Terrain& terrain, const Piece& piece, const Piece* lifted = nullptr);

/// The cells joined to one that have its tile, in raw coordinates that run on across the wrap.
std::vector<Cell> sameTileArea(const Terrain& terrain, Cell raw,
                               const std::function<bool(Cell)>& isAllowed = {});

} // namespace mapkiln
