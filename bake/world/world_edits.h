#pragma once

#include "bake/world/sources.h"

namespace mapkiln {

/// All that a map adds to its sources. This is what a link saves, what two links merge by, and what is
/// carried over when the sources change. The `Map` that tools and checks see is derived from it, by
/// `laidOver`.
struct WorldEdits {
    Holdings holdings = {};
    /// By name, the tunables that differ from the sources'.
    std::map<std::string, int> tunables = {};
    std::optional<int> edgeCap = {};
    SaveAndQuit saveAndQuit = {};
    HighGround highGround = {};
    ArtSettings art = {};
    Design design = {};
    /// Other tools' keys, apart from those of warnings.
    std::vector<ForeignKey> foreignKeys = {};

    bool operator==(const WorldEdits&) const = default;
};

/// The sources must underlie the map.
WorldEdits editsOf(const Map& map, const Sources& sources);
/// The inverse of `editsOf`. Whatever has no cell in these sources, or no room, goes to `Settings::absent`.
Map laidOver(const WorldEdits& edits, const Sources& sources);

// The same two without the layers, which take time in proportion to the whole world.

WorldEdits editsBesideLayers(const Map& map, const Sources& sources);
/// Replaces the map's entities and settings, and leaves its layers and their absent cells.
void layBesideLayers(const WorldEdits& edits, const Sources& sources, Map& map);

/// Changes to cells of the packed grid, which are in reading order, as changes to the levels' own.
LevelCells byLevel(std::span<const CellChange> changes, const Packing& packing);

struct LocatedCells {
    std::vector<std::pair<Cell, CellValue>> present;
    LevelCells absent;
};

/// The new values of the cells that the sources have, and the changes to all the others.
LocatedCells locate(const LevelCells& cells, const Sources& sources);

/// Nothing if the packed grid has no cell for the place.
std::optional<Cell> locate(const Place& place, const Packing& packing, const Geometry& geometry);
/// Nothing unless every place of the entity's has a cell.
std::optional<Entity> locate(const PlacedEntity& entity, const Packing& packing, const Geometry& geometry);

} // namespace mapkiln
