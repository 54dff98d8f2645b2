#include "formats/maps/map_format.h"
#include "formats/sources/write_back.h"
#include "tests/support/support.h"

#include <fmt/format.h>

#include <string>
#include <vector>

using namespace mapkiln;

namespace {

/// One level of 4 x 1 cells. Tile 1 is tagged Solid and tile 2 Water, and the auto-layer 2 follows the
/// IntGrid 1.
std::string projectOfLayers(const std::vector<std::string>& layers) {
    return fmt::format(R"({{"defs": {{"layers": [{{"uid": 2, "autoSourceLayerDefUid": 1}}],
"tilesets": [{{"uid": 8, "identifier": "Plain"}}, {{"uid": 9, "identifier": "Tagged", "enumTags": [
  {{"enumValueId": "Solid", "tileIds": [1]}}, {{"enumValueId": "Water", "tileIds": [2]}}]}}]}},
"levels": [{{"worldX": 0, "worldY": 0, "layerInstances": [{}]}}]}})",
                       fmt::join(layers, ",\n"));
}

std::string layerInstance(const std::string& name, const std::string& type, const std::string& rest) {
    return fmt::format(
        R"({{"__identifier": "{}", "__type": "{}", "__gridSize": 8, "__cWid": 4, "__cHei": 1, {}}})", name,
        type, rest);
}

/// Each character is a tile's id, or a space for none.
std::string tilesOfRow(const std::string& row) {
    std::vector<std::string> tiles;
    for (std::size_t x = 0; x < row.size(); ++x) {
        if (row[x] != ' ') {
            tiles.push_back(fmt::format(R"({{"px": [{}, 0], "t": {}}})", 8 * (x % 4), row[x]));
        }
    }
    return fmt::format("[{}]", fmt::join(tiles, ", "));
}

std::string paintedLayer(const std::string& name, int set, const std::string& row) {
    return layerInstance(name, "Tiles",
                         fmt::format(R"("__tilesetDefUid": {}, "gridTiles": {})", set, tilesOfRow(row)));
}

std::string intGridLayer(const std::string& name, const std::string& values,
                         const std::string& autoTiles = "") {
    return layerInstance(name, "IntGrid",
                         fmt::format(R"("layerDefUid": 1, "intGridCsv": [{}], "autoLayerTiles": {})", values,
                                     tilesOfRow(autoTiles)));
}

std::string rowOfLayers(const std::vector<std::string>& layers, const ImportOptions& options = {}) {
    return rowsOf(importMap({"a.ldtk", projectOfLayers(layers)}, options).map.unpaddedTiles()).at(0);
}

} // namespace

TEST_CASE("LDtk's painted tiles are the walls unless another layer plainly is") {
    CHECK(rowOfLayers({paintedLayer("Walls", 8, "0  3"), intGridLayer("Water", "0,1,0,0")}) == "#..#");
    CHECK(rowOfLayers({paintedLayer("Level", 8, " 0  ")}) == ".#..");
    // The second four tiles are stacked on the first.
    CHECK(rowOfLayers({paintedLayer("Ground", 9, "0120 0  ")}) == ".#..");
    CHECK(rowOfLayers({paintedLayer("Walls", 8, "0  3"), intGridLayer("Collisions", "0,1,0,0")}) == ".#..");
    CHECK(rowOfLayers({paintedLayer("Floor", 8, "0000"), intGridLayer("Level", "0,1,0,0")}) == ".#..");

    const std::vector<std::string> both{paintedLayer("Ground", 9, "012 "),
                                        intGridLayer("Collisions", "0,0,0,1")};
    CHECK(rowOfLayers(both, {.layers = {"Ground"}}) == "###.");
    CHECK(rowOfLayers(both, {.layers = {"Ground"}, .walls = WallValues::parse("Tagged:0")}) == "#...");
    CHECK(rowOfLayers(both, {.walls = WallValues::parse("solid")}) == ".#..");
    CHECK(rowOfLayers(both, {.layers = {"Ground"}, .walls = WallValues::parse("water")}) == "..#.");
}

TEST_CASE("An LDtk entity stands within itself, whatever its layer's grid") {
    const std::string entities =
        R"({"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [
{"__identifier": "Player", "__grid": [1, 0], "px": [16, 0], "width": 8, "height": 8}]})";
    CHECK(importMap({"a.ldtk", projectOfLayers({entities, intGridLayer("Walls", "0,0,0,0")})})
              .map.firstStart() == Cell{2, 0});
}

TEST_CASE("Writing back to LDtk leaves no wall drawn over an opened cell") {
    const TempFolder scratch;
    const auto afterOpening = [&](const std::vector<std::string>& layers, const std::vector<int>& columns) {
        const Import base = importMap(readFile(scratch.write("a.ldtk", projectOfLayers(layers))));
        Terrain edited = base.map.terrain;
        for (const int x : columns) {
            edited.set({x, 0}, Tile::Open);
        }
        FileStore().rewrite(planWriteBack(base, edited, {}).files);
        return readFile(scratch / "a.ldtk").bytes;
    };
    const auto autoLayer = [](int uid, const std::string& row) {
        return layerInstance("Art", "AutoLayer",
                             fmt::format(R"("layerDefUid": {}, "autoLayerTiles": {})", uid, tilesOfRow(row)));
    };
    CHECK(afterOpening(
              {autoLayer(2, "1111 2 2"), autoLayer(3, "5555"), intGridLayer("Walls", "1,1,1,1", " 3 3")},
              {1, 3}) ==
          projectOfLayers({autoLayer(2, "1 1 "), autoLayer(3, "5555"), intGridLayer("Walls", "1,0,1,0")}));

    const auto wallsWithTile = [](const std::string& values, const std::string& tile) {
        return layerInstance("Walls", "IntGrid",
                             R"("intGridCsv": [)" + values + R"(], "autoLayerTiles": [)" + tile + "]");
    };
    CHECK(afterOpening({wallsWithTile("1,0,0,0", R"({"px": [0, 0], "own": {"a": "}\"}"}})")}, {0}) ==
          projectOfLayers({wallsWithTile("0,0,0,0", "")}));

    const std::vector<std::string> painted{paintedLayer("Ground", 9, "0100"),
                                           intGridLayer("Walls", "1,1,0,0")};
    CHECK(afterOpening(painted, {0}) == projectOfLayers({painted[0], intGridLayer("Walls", "0,1,0,0")}));
    CHECK_THROWS_WITH(afterOpening(painted, {1}), Contains("would still be drawn at 1,0"));
    CHECK_THROWS_WITH(afterOpening({paintedLayer("Walls", 8, "00  ")}, {1}), Contains("not an IntGrid"));
}
