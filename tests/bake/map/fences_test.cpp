#include "bake/edits/compare/difference.h"
#include "bake/edits/compare/merge.h"
#include "bake/edits/fixes/fix_all.h"
#include "bake/edits/piece.h"
#include "bake/paths/flood.h"
#include "editor/core/reshape.h"
#include "formats/native/kiln_json.h"
#include "formats/native/stamp_json.h"
#include "sim/game.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

/// A fence runs from north to south between columns 1 and 2.
Map fencedField() {
    Map map = drawnMap({"....", "...."}, {4, 2});
    map.terrain.addFence({1, 0}, Compass::East);
    map.terrain.addFence({2, 1}, Compass::West);
    return map;
}

Import openedText(const std::string& text) {
    return readKilnJson({"a.kiln.json", text}, {});
}

} // namespace

TEST_CASE("A fence stops steps both ways, whichever cell holds it, and across the wrap") {
    Terrain terrain({{1, 1}, {3, 3}, true});
    terrain.setFences({0, 1}, Sides::of({Compass::West, Compass::South}));
    CHECK_FALSE(terrain.stepFrom({0, 1}, Compass::West));
    CHECK_FALSE(terrain.stepFrom({2, 1}, Compass::East));
    CHECK_FALSE(terrain.stepFrom({0, 2}, Compass::North));
    CHECK(terrain.stepFrom({0, 1}, Compass::East) == Cell{1, 1});
}

TEST_CASE("Regions equal floods as fences come and go") {
    Random random(5);
    for (int round = 0; round < 30; ++round) {
        Terrain terrain = noiseMap(random).terrain;
        const Regions earlier(terrain);
        for (int count = terrain.tiles().size().area() / 4; count > 0; --count) {
            terrain.setFences(anyCell(terrain.geometry(), random),
                              {static_cast<std::uint8_t>(random.below(16))});
        }
        const Regions regions(terrain, &earlier);
        for (int index = 0; index < std::min(regions.count(), 10); ++index) {
            std::vector<Cell> flooded = Flood(terrain, regions.firstCellOf(Regions::Id{index})).reached();
            std::sort(flooded.begin(), flooded.end());
            REQUIRE(regions.cellsOf(Regions::Id{index}) == flooded);
        }
    }
}

TEST_CASE("The checks and the proof follow a patch that only adds fences, and its undo") {
    Map open = drawnMap({"....", "...."}, {4, 2});
    Map fenced = fencedField();
    Baker baked(open);
    baked.apply(Patch::between(open, fenced));
    CHECK(codesOf(baked, Severity::Warning) == std::vector<std::string>{"pocket"});
    baked.apply(Patch::between(open, fenced).reversed());
    CHECK_THAT(baked.findings(), IsEmpty());

    fenced.entities["goal"] = open.entities["goal"] = {EntityType::Goal, {{3, 0}}};
    CHECK_THAT(codesOf(Baker(open), Severity::Error), IsEmpty());
    CHECK_THAT(codesOf(Baker(fenced), Severity::Error), !IsEmpty());
}

TEST_CASE("A fix digs round a fence, and never through it") {
    Map map = drawnMap({"...#.", "#####"}, {5, 2});
    map.terrain.addFence({2, 0}, Compass::East);
    map.entities["goal"] = {EntityType::Goal, {{4, 0}}};
    fixAll(Baker(map)).patch.applyTo(map);
    CHECK(Flood(map.terrain, {2, 0}).distance({4, 0}) == 4);
}

TEST_CASE("The walker stops at a fence, and cannot slide along astride of it") {
    Map map = drawnMap({"....", "...."}, {4, 2});
    map.terrain.addFence({1, 1}, Compass::East);
    map.terrain.addFence({0, 0}, Compass::South);
    const auto after = [&](Position feet, Stride stride) {
        Walker walker{feet, stride};
        for (int tick = 0; tick < 60; ++tick) {
            walk(walker, map.terrain);
        }
        return walker.feet;
    };
    CHECK(cellOf(after(centreOf({0, 1}), {1, 0})) == Cell{1, 1});
    CHECK(cellOf(after(centreOf({3, 1}), {-1, 0})) == Cell{2, 1});
    CHECK(cellOf(after(centreOf({0, 0}), {0, 1})) == Cell{0, 0});
    CHECK(cellOf(after({2 * kSubcells - 1, kSubcells / 2}, {0, 1})) == Cell{1, 0});
}

TEST_CASE("Fences are saved, and an older file's own key of that name is kept") {
    Map map = fencedField();
    map.terrain.addFence({2, 0}, Compass::South);
    const std::string frozen = readFile(sourcePath("tests/data/frozen/version-3-fences.kiln.json")).bytes;
    CHECK(writeKilnJson(map) == frozen);
    CHECK(openedText(frozen).map == map);

    std::string older = frozen;
    older.replace(older.find(R"("version": 3)"), 12, R"("version": 2)");
    const Map foreign = openedText(older).map;
    CHECK_FALSE(foreign.terrain.hasFences());
    CHECK_THAT(writeKilnJson(foreign), Contains(R"("own:fences")"));
    CHECK(openedText(writeKilnJson(foreign)).map == foreign);
}

TEST_CASE("A tank map takes no fences, from a file or a paste") {
    Map tanks = openField(kTankCombat4x4, kTankCombat4x4.geometry);
    CHECK_THAT(pastePatch(tanks, Piece::of(fencedField(), CellRect{{0, 0}, {4, 2}})).fences(), IsEmpty());
    tanks.terrain.addFence({3, 3}, Compass::East);
    CHECK_THROWS_WITH(openedText(writeKilnJson(tanks)), Contains("has no fences"));
}

TEST_CASE("Fences turn with a piece, and go through stamps, resizing, diff and merge") {
    const Map fenced = fencedField();
    const Piece piece = Piece::of(fenced, CellRect{{1, 0}, {2, 2}});
    CHECK(readStamp({"a", writeStamp(piece)}).values == piece.values);
    const Map open = drawnMap({"....", "...."}, {4, 2});
    Map pasted = open;
    pastePatch(pasted, turned(piece, Turn::Clockwise)).applyTo(pasted);
    CHECK(exposedFences(pasted.terrain, pasted.geometry().cells()) ==
          std::vector<Fence>{{{1, 0}, Compass::South}, {{2, 0}, Compass::South}});

    CHECK(withScreensAdded(fenced, {0, 0}, Compass::West).value().terrain.isFenced({5, 1}, Compass::East));
    CHECK(differenceOf(open, fenced).settings ==
          std::vector<std::string>{"screen 0,0: the fencing of 4 cells changed"});
    Map ours = open;
    ours.terrain.set({3, 1}, Tile::Wall);
    CHECK(mergeMaps(open, ours, fenced).map.terrain.fences() == fenced.terrain.fences());
}
