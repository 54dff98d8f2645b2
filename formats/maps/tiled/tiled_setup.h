#pragma once

#include "formats/sources/level.h"

namespace mapkiln {

// Everything but the walls is stored as Tiled properties and objects, so that it can be edited in Tiled.

inline constexpr int kTiledTileSide = 16;
inline constexpr const char* kTiledTilesetImage = "mapkiln-tiles.png";

/// A start or a nest, as a point object.
struct TiledMarker {
    std::string name;
    /// In pixels.
    double x = 0;
    double y = 0;
    std::string facing = {};
};

std::vector<std::pair<std::string, std::string>> tiledPropertiesOf(const Map& map);
std::vector<TiledMarker> tiledMarkersOf(const Map& map);
/// The picture of the one tile.
std::string tiledTilesetPng();
std::vector<std::string> lostInTiled(const Map& map);

/// Reads one Tiled map, with whatever an export put in its properties and objects.
BareGrid readTiledGrid(LevelReader read, const SourceFile& file, const ImportOptions& options);

} // namespace mapkiln
