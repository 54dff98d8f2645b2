#pragma once

#include "formats/import/tiled/tiled_node.h"

#include <string>
#include <vector>

namespace mapkiln {

/// Decodes a tile layer. `map` gives the size of a layer that has none.
std::vector<Chunk> chunksOfLayer(const TiledNode& layer, const TiledNode& map);

/// The base64 text of a chunk's tiles, compressed as the chunk was.
std::string encodeTiles(const Chunk& chunk);

} // namespace mapkiln
