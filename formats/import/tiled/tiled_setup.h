#pragma once

#include "formats/import/levels/level.h"
#include "formats/import/levels/source_world.h"
#include "formats/import/rules/tiled_entities.h"

namespace mapkiln {

// Everything but the walls is stored as Tiled properties and objects, so that it can be edited in Tiled.

inline constexpr const char* kTiledTilesetImage = "mapkiln-tiles.png";

std::vector<std::pair<std::string, std::string>> tiledPropertiesOf(const Map& map);
/// The starts and nests, as points, with ids from 1.
std::vector<TiledObject> tiledMarkersOf(const Map& map);
/// The picture of the one tile.
std::string tiledTilesetPng();
std::vector<std::string> lostInTiled(const Map& map);

/// Reads one Tiled map, with whatever an export put in its properties and objects.
SourceWorld readTiledMap(const AnyLevelReader& read, const SourceFile& file, const ImportOptions& options);

} // namespace mapkiln
