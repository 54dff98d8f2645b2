#pragma once

#include "formats/import/tiled/tile_sets.h"

namespace mapkiln {

/// Reads a map's layers, objects and tile sets. Its cells are decoded later.
SourceLevel levelOfTiledMap(const TiledNode& map, const ImportOptions& options, TiledLibrary& library);

/// Takes a displacement in the picture of an isometric map to one along the grid's axes.
SourcePoint alongIsometricGrid(SourcePoint inPicture, Size tileSize);

// Each is a `LevelReader`, for Tiled's XML and its JSON.
void readTmxLevels(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                   const LevelVisitor& visit);
void readTmjLevels(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                   const LevelVisitor& visit);

} // namespace mapkiln
