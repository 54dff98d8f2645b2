#pragma once

#include "formats/maps/tiled/tiled_map.h"

namespace mapkiln {

// What a map has besides walls travels as Tiled's properties and objects, where people can edit it.

inline constexpr int kTiledTileSide = 16;
inline constexpr const char* kTiledTilesetImage = "mapkiln-tiles.png";

std::vector<std::pair<std::string, std::string>> tiledPropertiesOf(const Map& map);
std::vector<TiledMap::Marker> tiledMarkersOf(const Map& map);
/// The picture of the one tile.
std::string tiledTilesetPng();
std::vector<std::string> lostInTiled(const Map& map);

/// The options, with the shape that the map's properties give where they do not say otherwise.
ImportOptions withTiledShape(const TiledMap& tiled, const ImportOptions& options);
/// `corner` is the Tiled cell that became 0,0.
void takeTiledSetup(const TiledMap& tiled, Cell corner, Map& map);

} // namespace mapkiln
