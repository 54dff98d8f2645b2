#pragma once

#include "formats/maps/tiled/tiled_map.h"

namespace mapkiln {

// Everything but the walls is stored as Tiled properties and objects, so that it can be edited in Tiled.

inline constexpr int kTiledTileSide = 16;
inline constexpr const char* kTiledTilesetImage = "mapkiln-tiles.png";

std::vector<std::pair<std::string, std::string>> tiledPropertiesOf(const Map& map);
std::vector<TiledMap::Marker> tiledMarkersOf(const Map& map);
/// The picture of the one tile.
std::string tiledTilesetPng();
std::vector<std::string> lostInTiled(const Map& map);

/// Returns the options, with the map's properties filling in an unset profile and geometry.
ImportOptions withTiledShape(const TiledMap& tiled, const ImportOptions& options);
/// `corner` is the Tiled cell that became 0,0.
void applyTiledSetup(const TiledMap& tiled, Cell corner, Map& map);

} // namespace mapkiln
