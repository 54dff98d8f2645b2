#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

/// What one level's layers show of where the walls are. Where they show nothing, the other levels' may.
struct LayerSurvey {
    bool isDecided = false;
    /// The layers of cells, but for those that were decided to hold walls.
    std::vector<std::string> cellLayers = {};
    /// All the layers that could hold walls. Kept for an undecided level, and for a file's first.
    std::vector<std::string> allLayers = {};
    /// Those of the names asked for that the level has.
    std::vector<std::string> found = {};
};

/// One level's walls and objects, in a grid of its own.
struct LevelGrid {
    LevelId id;
    Tiles tiles;
    /// Where the grid's north-west cell lies in the world.
    Cell position = {};
    /// What the level's tool calls that cell.
    Cell ownOrigin = {};
    /// In the cells of `tiles`.
    std::vector<PlacedObject> objects = {};
    PartOrigin origin = {};
    /// The values of the fences layer. A fence on the level's border is held by the cell inside.
    OptionalLayer fences = {};
    /// As in `BareGrid`.
    OptionalLayer barredEntries = {};
    std::set<std::size_t> terrainRulesUsed = {};
    /// As in `PackedLevel`.
    std::shared_ptr<const OptionalLayer> undrawn = {};
    /// Unset for a format that has no layers.
    std::optional<LayerSurvey> survey = {};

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

/// Throws if a box round levels is too large to pack.
Size checkedPackedSize(Size box, const std::filesystem::path& file);

/// Joins the levels into the box that bounds them. Where they overlap, walls win. Throws if the box is too
/// large.
BareGrid packed(SourceWorld world, const std::filesystem::path& file);

} // namespace mapkiln
