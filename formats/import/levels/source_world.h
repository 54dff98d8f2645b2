#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

/// One level's walls and objects, in a grid of its own.
struct LevelGrid {
    LevelId id;
    Tiles tiles;
    /// Where the grid's north-west cell lies in the world.
    Cell position = {};
    /// What the level's tool calls that cell.
    Cell ownOrigin = {};
    Grid<SourceLocation> locations = {};
    /// In the cells of `tiles`.
    std::vector<PlacedObject> objects = {};
    PartOrigin origin = {};
    /// The `Sides` of each cell that have fences. A fence on the level's border is held by the cell inside.
    OptionalLayer fences = {};

    CellRect area() const { return {position, tiles.size()}; }
};

/// The levels that a file or a link gives. Every format is read into this, and only `packed` joins them, so
/// it has no limit on how far apart they lie.
struct SourceWorld {
    /// Walls that are laid over the levels', from `--with`.
    struct Overlay {
        Tiles tiles;
        Cell position;
        OptionalLayer fences = {};
    };

    std::vector<LevelGrid> levels;
    SourceInfo source = {};
    /// Within these, the cells that no level covers are open. Any others are wall.
    std::vector<CellRect> openGround = {};
    std::vector<Overlay> overlays = {};
    /// These three pass to the packed grid.
    std::optional<MapShape> shape = {};
    SizeClue sizeClue = SizeClue::Guess;
    std::function<bool(BareGrid& grid, Map& map)> applySetup = {};

    /// A world whose one level is the whole file.
    static SourceWorld of(BareGrid grid, const std::filesystem::path& file);

    CellRect bounds() const;
    /// Takes the other's levels, with the corner of their bounds at `corner`. Its files and notes are left to
    /// the caller.
    void add(SourceWorld&& other, Cell corner);
};

/// Adds the fences of a grid that lies at `area` to those of a grid of size `whole`.
void addFences(const OptionalLayer& added, const CellRect& area, Size whole, OptionalLayer& fences);

/// Joins the levels into the box that bounds them. Where they overlap, walls win. Throws if the box is too
/// large.
BareGrid packed(SourceWorld world, const std::filesystem::path& file);

} // namespace mapkiln
