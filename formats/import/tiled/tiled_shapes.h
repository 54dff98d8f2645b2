#pragma once

#include "formats/import/tiled/tile_sets.h"

namespace mapkiln {

// The geometry of Tiled's objects. An `object` here has had its template laid under it.

/// The object's width and height, as the file gives them.
SourcePoint sizeOfObject(const TiledLibrary::Template& object);

/// The shape before it is turned and placed. `corner` and `size` give the box of one that has no points.
SourceShape localShapeOf(const TiledLibrary::Template& object, SourcePoint corner, SourcePoint size);

/// From the object's own pixels to its layer's. `isometricCell` is empty for an orthogonal map.
Affine placementOfObject(const TiledNode& node, const TiledLibrary::Template& object,
                         std::optional<Size> isometricCell);

/// From a tile object's picture, in the picture's own coordinates, to its layer's pixels.
Affine placementOfPicture(const TiledNode& node, const TiledLibrary::Template& object, const TileSet& set,
                          TileValue id, Size cellSize, bool isIsometric);

/// One of a tile's collision shapes, as `TileSet::Tile::shapes` holds it.
SourceShape collisionShapeOf(const TiledNode& node, const TiledLibrary::Template& object, const TileSet& set);

/// Reads the attributes of a tile set that say how large its tiles are drawn, and on what grid their shapes
/// were made.
void readTileGeometry(const TiledNode& node, TileSet& set);

} // namespace mapkiln
