#pragma once

#include "bake/map/patch.h"

#include <functional>
#include <set>

namespace mapkiln {

std::vector<MapLayer> carriedLayers();

/// Cells of any shape, copied from a map with their values: a selection, or what is being pasted.
struct Piece {
    using Values = PerLayer<CellValue>;

    /// In raw (unwrapped) coordinates, so that a piece can cross the edge of a wrapping world.
    Cell origin;
    /// Empty for cells outside the piece.
    Grid<std::optional<Values>> values;
    /// The layers that it carries. Pasting it leaves the others alone.
    std::vector<MapLayer> layers = carriedLayers();
    /// The parts of named entities that are on its cells, placed by their index in `values`.
    Entities entities = {};
    /// The warps that end elsewhere. Their ends are cells of the world, and do not move with the piece.
    std::set<EntityId> endingOutside = {};
    /// Where it has nests, by their index in `values`, in reading order.
    std::vector<Cell> nests = {};
    /// The styles that its cells are painted with. A map that lacks one gains it with the piece.
    Styles styles = {};

    /// Copies a rectangle, clipped to the world or, if the world wraps, to its size.
    static Piece of(const Map& map, CellRect rect);
    static Piece of(const Map& map, std::span<const Cell> rawCells);
    /// Makes a piece with only the walls layer.
    static Piece of(const Tiles& whole);

    CellRect bounds() const { return {origin, values.size()}; }
    /// In raw coordinates.
    std::vector<Cell> cells() const;
    /// Returns whether the piece contains the cell or any wrapped copy of it.
    bool covers(const Geometry& geometry, Cell raw) const { return indexOf(geometry, raw).has_value(); }
    /// Where such a cell is in `values`.
    std::optional<Cell> indexOf(const Geometry& geometry, Cell raw) const;
    /// Returns the tiles of the bounding box, with `gap` for cells outside the piece.
    Tiles tiles(Tile gap) const;

    Piece movedBy(Offset offset) const {
        return {origin + offset, values, layers, entities, endingOutside, nests, styles};
    }

    bool operator==(const Piece&) const = default;
};

enum class Turn { FlipAcross, FlipDown, Clockwise, Anticlockwise };

/// Flips or rotates a piece about its centre.
Piece turned(const Piece& piece, Turn turn);

/// Returns the patch that clears `lifted`, if given, and then pastes the layers of `piece`.
Patch layersPatch(const Map& map, const Piece& piece, const Piece* lifted = nullptr);

/// Returns the patch that pastes the piece's layers, and adds copies of those of its entities that fit.
Patch pastePatch(const Map& map, const Piece& piece);

/// Returns the patch that takes a piece of the map, with all its entities, to where `placed`
/// is. `placed` must be `lifted`, moved or given that turn. The patch is empty if entities would clash.
Patch movePatch(const Map& map, const Piece& lifted, const Piece& placed, std::optional<Turn> turn = {});

/// Flood fill (BFS): returns the connected cells with the same tile as `raw`, in raw coordinates.
std::vector<Cell> sameTileArea(const Terrain& terrain, Cell raw,
                               const std::function<bool(Cell)>& isAllowed = {});

} // namespace mapkiln
