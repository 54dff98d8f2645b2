#include "formats/import/ldtk/ldtk_tiles.h"

#include "formats/import/ldtk/ldtk_json.h"
#include "formats/import/levels/plain_names.h"

namespace mapkiln::ldtk {

namespace {

/// The values set aside for each tile set. With `kLayerLimit` sets they fill the upper half of all values.
constexpr int kTilesPerSet = 1 << 15;

enum class TileMark { None, Tagged, Solid };

TileMark markOf(const TileSet& set, TileValue id) {
    const auto tile = set.tiles.find(id);
    if (tile == set.tiles.end()) {
        return TileMark::None;
    }
    return tile->second.solidBecause.empty() ? TileMark::Tagged : TileMark::Solid;
}

WallPicture pictureOfTile(const JsonValue& tile, const JsonValue& layer) {
    const double side = numberAt(layer, "__gridSize");
    const SourcePoint corner = pairAt(tile, "px") + SourcePoint{numberAt(layer, "__pxTotalOffsetX"),
                                                                numberAt(layer, "__pxTotalOffsetY")};
    return {corner, corner + SourcePoint{side, side}, tile.location()};
}

} // namespace

NumberedTileSet tileSetOf(const JsonValue& definition, std::size_t index,
                          const std::filesystem::path& project, std::size_t& bytes) {
    TileSet set{{textAt(definition, "identifier").substr(0, kLayerNameLimit.max)}};
    const auto integerAt = [&](std::string_view key) { return floorToCell(numberAt(definition, key)); };
    if (const std::string image = textAt(definition, "relPath"); !image.empty()) {
        set.sheet.file = project.parent_path() / pathFromUtf8(image);
    }
    set.tileSize = {integerAt("tileGridSize"), integerAt("tileGridSize")};
    set.margin = integerAt("padding");
    set.spacing = integerAt("spacing");
    set.columns = integerAt("__cWid");
    for (const JsonValue& tag : listAt(definition, "enumTags", kTiledPartLimit)) {
        const std::string name = textAt(tag, "enumValueId");
        const std::string why = marksSolid(name, "true") ? "the tag " + name.substr(0, 40) : "";
        for (const JsonValue& id : listAt(tag, "tileIds", kTiledPartLimit)) {
            kObjectBytesLimit.check(bytes += sizeof(TileSet::Tile) + name.size(), project, id.location());
            TileSet::Tile& tile = set.tiles[id.integer(0)];
            tile.names.push_back(name);
            if (!why.empty()) {
                tile.solidBecause = set.solidBecause = why;
            }
        }
    }
    return {static_cast<TileValue>((kLayerLimit.max + index) * kTilesPerSet),
            std::make_shared<const TileSet>(std::move(set))};
}

Chunk cellsOfTiles(const JsonValue& layer, const NumberedTileSet& tiles, const std::filesystem::path& file) {
    const Size size =
        checkedGridSize(layer["__cWid"].integer(), layer["__cHei"].integer(), file, layer.location());
    const int side = layer["__gridSize"].integer(1);
    Chunk chunk{{}, size, layer.location()};
    chunk.tiles.resize(size.area());
    chunk.locations.resize(size.area(), layer.location());
    for (const char* key : {"gridTiles", "autoLayerTiles"}) {
        for (const JsonValue& tile : listAt(layer, key, kJsonValueLimit)) {
            const SourcePoint corner = pairAt(tile, "px");
            const Cell cell{floorToCell(corner.x / side + 0.5), floorToCell(corner.y / side + 0.5)};
            if (!CellRect{{}, size}.contains(cell)) {
                continue;
            }
            const TileValue id = tile["t"].integer(0, kTilesPerSet - 1);
            const int index = cell.y * size.width + cell.x;
            if (const TileValue under = chunk.tiles[index];
                under == 0 || markOf(*tiles.set, id) >= markOf(*tiles.set, under - tiles.first)) {
                chunk.tiles[index] = tiles.first + id;
                chunk.locations[index] = tile.location();
            }
        }
    }
    return chunk;
}

void addAutoTiles(const JsonValue& layer, std::vector<WallPicture>& pictures) {
    for (const JsonValue& tile : listAt(layer, "autoLayerTiles", kJsonValueLimit)) {
        pictures.push_back(pictureOfTile(tile, layer));
    }
}

void addPaintedWalls(const JsonValue& layer, const TileSet& set, std::vector<WallPicture>& pictures) {
    const bool areAllWalls = isNamedForWalls(textAt(layer, "__identifier"));
    for (const JsonValue& tile : listAt(layer, "gridTiles", kJsonValueLimit)) {
        if (areAllWalls || markOf(set, floorToCell(numberAt(tile, "t"))) == TileMark::Solid) {
            pictures.push_back(pictureOfTile(tile, layer));
            pictures.back().isPainted = true;
        }
    }
}

} // namespace mapkiln::ldtk
