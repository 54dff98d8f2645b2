#pragma once

#include "formats/import/levels/level.h"
#include "formats/io/json_reader.h"

#include <filesystem>
#include <memory>
#include <vector>

namespace mapkiln::ldtk {

/// One of a project's tile sets. A tile's names are its tags.
struct NumberedTileSet {
    /// The value of its first tile, which is above the values of IntGrids.
    TileValue first = 0;
    std::shared_ptr<const TileSet> set = std::make_shared<const TileSet>();
};

/// Reads the definition that has this index in the project's list, and adds its size to `bytes`.
NumberedTileSet tileSetOf(const JsonValue& definition, std::size_t index,
                          const std::filesystem::path& project, std::size_t& bytes);

/// The tiles of a layer as its cells. Where tiles are stacked, a solid one is taken, or else a tagged one, or
/// else the top one.
Chunk cellsOfTiles(const JsonValue& layer, const NumberedTileSet& tiles, const std::filesystem::path& file);

/// Adds the tiles that LDtk's rules drew in a layer.
void addAutoTiles(const JsonValue& layer, std::vector<WallPicture>& pictures);
/// Adds the tiles painted in a layer that show walls: the solid tiles, or all if the layer is named for
/// walls.
void addPaintedWalls(const JsonValue& layer, const TileSet& set, std::vector<WallPicture>& pictures);

} // namespace mapkiln::ldtk
