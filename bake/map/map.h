#pragma once

#include "bake/map/entities.h"
#include "bake/map/profile.h"
#include "bake/map/settings.h"
#include "bake/map/terrain.h"

namespace mapkiln {

/// A map is layers of cells, entities and settings. Editing changes it only through a `Patch`.
struct Map {
    Profile profile;
    /// The walls and fences layers, with the world's geometry.
    Terrain terrain;
    OptionalLayer heights;
    /// The cells that no fix or restamp may change.
    OptionalLayer protection;
    /// Only of the types that the profile allows.
    Entities entities;
    Settings settings;
    /// `Design::districts` has their names.
    OptionalLayer districts = {};
    /// The paint. `ArtSettings::styles` has the styles themselves.
    OptionalLayer styles = {};
    OptionalLayer turns = {};

    const Geometry& geometry() const { return terrain.geometry(); }

    /// Outside the world, whether or not it wraps, this is a wall of height zero.
    CellValue valueAt(MapLayer layer, Cell cell) const;
    void setValue(MapLayer layer, Cell cell, CellValue value);
    /// A linked map has only its sources' fences, and some profiles have none.
    bool mayEdit(MapLayer layer) const {
        return layer != MapLayer::Fences || (profile.allowsFences() && !settings.link);
    }
    /// Crops the layers, or extends them to the east and south with walls of height zero.
    void resize(const Geometry& resized);

    HeightMap heightMap() const { return {heights, settings.highGround}; }
    std::vector<Start> starts() const { return startsIn(entities); }
    std::vector<Cell> nests() const { return nestsIn(entities); }
    /// Every map has a start 0. Reachability is measured from it.
    Cell firstStart() const { return entities.at(startId(0)).cell(); }

    bool isStartGuessed() const { return settings.guessedStart == firstStart(); }

    /// Null if the cell is in no district.
    const District* districtAt(Cell cell) const;
    /// For messages: the cell as the map's source numbers it, and its district, as in "3,4 in Blue's home".
    std::string nameOf(Cell cell) const;
    /// "screen 6,1", unless one district has most of the screen. Then it is "Blue's home", or "Harbour
    /// (screen 6,1)" if that district also has most of a neighbouring screen.
    std::string nameOf(Screen screen) const;
    /// The world, without the solid padding that fills out the last screens of one space.
    Size unpaddedSize() const;
    Tiles unpaddedTiles() const;

    bool operator==(const Map&) const = default;
};

/// The starts and nests that a new map of this profile has.
Entities stockEntities(const Profile& profile);
Settings stockSettings(const Profile& profile);
/// Whether the starts, nests and tunables are those of a new map of its profile.
bool hasStockSetup(const Map& map);

/// A flat map with these walls, and the stock entities and settings.
Map makeMap(const Profile& profile, Terrain terrain);

} // namespace mapkiln
