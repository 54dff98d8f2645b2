#pragma once

#include "formats/import/levels/level.h"

namespace mapkiln {

// Where Tiled draws a tile. A picture's own coordinates run from 0,0 at its north-west corner to 1,1.

/// In pixels. `fallback` stands in where the set does not say.
SourcePoint pictureSizeOf(const TileSet& set, TileValue id, Size fallback);

/// Applies the flags in a stored value to a picture's own coordinates: the diagonal flip, and then the
/// others.
Affine flipsOf(TileValue stored);

/// From the unflipped picture's own coordinates to the layer's pixels, for a tile in cell 0,0.
Affine placementInCell(const TileSet& set, TileValue id, TileValue stored, Size cellSize, bool isIsometric);

/// The tile's collision shapes, in its picture's own coordinates.
std::vector<SourceShape> shapesOfTile(const TileSet& set, TileValue id, Size fallback);

} // namespace mapkiln
