#include "formats/maps/tiled/tiled_map.h"

#include "bake/base/wording.h"
#include "formats/maps/bare_grid.h"
#include "formats/maps/csv_grid.h"
#include "formats/maps/layers.h"
#include "formats/maps/tiled/tiled_setup.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// Calls `visit` with each tile's cell, number and source location.
void forEachTile(const std::vector<TiledMap::Chunk>& chunks, auto visit) {
    for (const TiledMap::Chunk& chunk : chunks) {
        std::size_t index = 0;
        for (const Cell cell : CellRect{chunk.origin, chunk.size}) {
            visit(cell, chunk.tiles[index] & kTileNumberBits,
                  chunk.locations.empty() ? chunk.location : chunk.locations[index]);
            ++index;
        }
    }
}

CellRect extentOf(const TiledMap& tiled, const std::vector<TiledMap::Chunk>& chunks) {
    if (!tiled.isInfinite && chunks.size() == 1) {
        return {chunks.front().origin, chunks.front().size};
    }
    std::optional<CellRect> box;
    forEachTile(chunks, [&](Cell cell, TileValue value, SourceLocation location) {
        if (value != 0) {
            box = box ? boundsOf(std::array{box->origin, box->last(), cell}) : CellRect::around(cell, 0);
            checkedGridSize(box->size.width, box->size.height, tiled.file, location);
        }
    });
    if (!box) {
        throw FileError(tiled.file, tiled.location,
                        "the layer is empty, and an infinite map is only as large as its tiles");
    }
    return *box;
}

} // namespace

std::string TiledMap::registerLayer(const std::string& groups, std::string_view name, SourceLocation at) {
    kLayerLimit.check(++layersAndGroups, file, at);
    kLayerNameLimit.check(groups.size() + name.size(), file, at);
    return groups + std::string(name);
}

void TiledMap::addMarker(Marker marker) {
    kTiledPartLimit.check(markers.size() + 1, file, marker.location);
    markers.push_back(std::move(marker));
}

TiledWalls wallsOf(const TiledMap& tiled, const ImportOptions& options) {
    if (tiled.orientation == "hexagonal" || tiled.orientation == "staggered") {
        throw FileError(
            tiled.file, tiled.location,
            fmt::format("the cells of a {} map do not meet as those of a square grid do", tiled.orientation));
    }
    std::vector<std::string> names;
    for (const TiledMap::Layer& layer : tiled.layers) {
        names.push_back(layer.name);
    }
    BareGrid grid;
    const std::vector<TiledMap::Chunk> chunks =
        tiled.layers[chooseLayer(names, options.layer, tiled.file, grid.source)].chunks();
    int unpacked = 0;
    for (const TiledMap::Chunk& chunk : chunks) {
        unpacked += chunk.size.area();
        if (std::ssize(chunk.tiles) != chunk.size.area()) {
            throw FileError(tiled.file, chunk.location,
                            fmt::format("this holds {}, but {} cells need {}",
                                        counted(chunk.tiles.size(), "tile"), toString(chunk.size),
                                        chunk.size.area()));
        }
    }
    const CellRect extent = extentOf(tiled, chunks);
    grid.tiles = Tiles(extent.size, options.tileOf(0));
    grid.source.locations = Grid<SourceLocation>(extent.size, tiled.location);
    forEachTile(chunks, [&](Cell cell, TileValue value, SourceLocation location) {
        if (extent.contains(cell)) {
            grid.tiles[Cell{} + (cell - extent.origin)] = options.tileOf(value);
            grid.source.locations[Cell{} + (cell - extent.origin)] = location;
        }
    });
    return {std::move(grid), extent.origin, std::max(unpacked, extent.size.area())};
}

Import importTiled(const TiledMap& tiled, const ImportOptions& options) {
    TiledWalls walls = wallsOf(tiled, options);
    Import import = importGrid(std::move(walls.grid), withTiledShape(tiled, options), tiled.file);
    applyTiledSetup(tiled, walls.corner, import.map);
    return import;
}

} // namespace mapkiln
