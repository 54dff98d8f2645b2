#pragma once

#include "bake/map/map.h"

#include <optional>
#include <span>

namespace mapkiln {

/// `before` is empty for an added entity, and `after` for a removed one.
struct EntityChange {
    EntityId id;
    std::optional<Entity> before;
    std::optional<Entity> after;

    bool operator==(const EntityChange&) const = default;
};

void applyChanges(std::span<const EntityChange> changes, Entities& entities);

template <typename Value>
struct ValueChange {
    Value before;
    Value after;

    bool operator==(const ValueChange&) const = default;
};

/// Maps with the same shape can be compared cell by cell.
struct MapShape {
    Profile profile;
    Geometry geometry;

    static MapShape of(const Map& map) { return {map.profile, map.geometry()}; }
    bool operator==(const MapShape&) const = default;
};

/// "rooms, 2x2 screens of 17x9, wrapping".
std::string toString(const MapShape& shape);

/// A value to put in a cell, which is in raw coordinates.
using CellAssignment = std::pair<Cell, CellValue>;

/// The difference between two maps. Tools, fixes, resizing, undo, diff and merge all use it. It lists only
/// what changes: each cell once, in reading order, and each entity once, in the order of their ids.
struct Patch {
    PerLayer<std::vector<CellChange>> cells;
    std::vector<EntityChange> entities;
    std::optional<ValueChange<Settings>> settings;
    /// Cells that resizing adds or removes are listed as changes from or to `Map::valueAt` outside the world.
    std::optional<ValueChange<MapShape>> shape;

    /// Sets cells, given in raw coordinates and in any order, to one tile.
    static Patch painting(const Terrain& terrain, std::span<const Cell> rawCells, Tile tile);
    /// Where a cell is assigned twice, the later value wins.
    static Patch assigning(const Map& map, MapLayer layer, std::vector<CellAssignment> assignments);

    static Patch filling(const Map& map, MapLayer layer, std::span<const Cell> rawCells, CellValue value);

    static Patch between(const Map& before, const Map& after);
    static Patch between(const Terrain& before, const Terrain& after);
    static Patch between(const Entities& before, const Entities& after);
    static Patch between(const Settings& before, const Settings& after);

    const std::vector<CellChange>& walls() const { return cells[MapLayer::Walls]; }
    const std::vector<CellChange>& fences() const { return cells[MapLayer::Fences]; }
    bool changesTerrain() const { return !walls().empty() || !fences().empty(); }
    /// Whether it changes the paint or the styles, and nothing else.
    bool changesOnlyPaint() const;
    /// Whether it leaves the settings alone, but for the styles.
    bool keepsSettingsBesideStyles() const;
    bool empty() const { return *this == Patch{}; }
    Patch reversed() const;
    /// One patch with the effect of this and then the next. Changes that cancel drop out.
    Patch then(const Patch& next) const;
    /// The screens whose walls or fences change.
    std::vector<Screen> touchedScreens(const Geometry& geometry) const;

    void applyTo(Map& map) const;

    bool operator==(const Patch&) const = default;
};

/// "3 cells opened, 1 walled".
std::string toString(const Patch& patch);

} // namespace mapkiln
