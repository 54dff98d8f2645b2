#pragma once

#include "formats/maps/tiled/tiled_map.h"

namespace mapkiln {

/// Returns an empty chunk, after checking its origin and size against the limits. `cellsSoFar` counts the
/// layer's cells.
TiledMap::Chunk checkedChunk(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height,
                             const std::filesystem::path& file, SourceLocation location,
                             std::int64_t& cellsSoFar);

/// Throws if the chunk is full.
void addTile(TiledMap::Chunk& chunk, TileValue tile, SourceLocation location,
             const std::filesystem::path& file);

/// Fills a chunk's tiles from base64, plain or compressed. No more is unpacked than the chunk has room for.
void decodeTiles(TiledMap::Chunk& chunk, std::string_view base64, std::string_view compression,
                 const std::filesystem::path& file);

} // namespace mapkiln
