#include "bake/art/built_in.h"
#include "bake/art/raster.h"
#include "bake/art/styles/built_in_meshes.h"
#include "bake/edits/design/district_edits.h"
#include "bake/edits/design/paint_edits.h"
#include "bake/edits/design/repeat.h"
#include "bake/edits/piece.h"
#include "bake/town/town.h"
#include "tests/support/painted_maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

/// The name of the mesh on a cell, as the map has the cell.
std::string paintedMeshAt(const Map& map, Cell cell) {
    const TownPaint paint(map);
    const Coat coat = paint.coatAt(cell, map.terrain.isWall(cell));
    return coat.mesh == Coat::kGamesMesh ? "" : paint.meshes()[coat.mesh].name;
}

/// The neighbours that the wall's mesh joins once it is turned.
Joins joinsShownAt(const Map& map, Cell cell) {
    const TownPaint paint(map);
    const Coat coat = paint.coatAt(cell, true);
    Joins joins = paint.meshes()[coat.mesh].joins;
    for (int turn = 0; turn < coat.turns; ++turn) {
        joins = joins.turned();
    }
    return joins;
}

Map keepAndMoat() {
    return drawnMap(
        {"........", ".####...", ".#..#.#.", ".#.##...", "........", "###.####", "###.####", "###.####"},
        {8, 8});
}

} // namespace

TEST_CASE("Walls that join choose their forms and turns from their neighbours") {
    using enum Compass;
    Map map = keepAndMoat();
    paintArea(map, {{0, 0}, {8, 4}}, builtInStyle("Stone wall"));
    paintArea(map, {{0, 5}, {8, 3}}, builtInStyle("Canal"));
    CHECK(joinsShownAt(map, {1, 1}).sides == Sides::of({East, South}));
    CHECK(joinsShownAt(map, {2, 1}).sides == Sides::of({East, West}));
    CHECK(joinsShownAt(map, {1, 3}).sides == Sides::of({North}));
    CHECK(joinsShownAt(map, {4, 3}).sides == Sides::of({North, West}));
    CHECK(joinsShownAt(map, {6, 2}).sides == Sides{});
    // Water runs under the deck, and out of the world.
    CHECK(joinsShownAt(map, {2, 5}).sides == Sides::of({East, South, West}));
    CHECK(joinsShownAt(map, {2, 5}).corners == Sides::of({East, South}));
    CHECK(joinsShownAt(map, {7, 7}).bits() == Joins::all().bits());
    CHECK(paintedMeshAt(map, {3, 6}) == "deck");

    paintArea(map, {{2, 1}, {1, 1}}, builtInStyle("Tower"));
    CHECK(joinsShownAt(map, {1, 1}).sides == Sides::of({East, South}));
    paintArea(map, {{2, 1}, {1, 1}}, builtInStyle("Hedge"));
    CHECK(joinsShownAt(map, {1, 1}).sides == Sides::of({South}));
}

TEST_CASE("A piece goes where its sides fit, and a boat only on open water") {
    Map map = keepAndMoat();
    paintArea(map, {{0, 0}, {8, 4}}, builtInStyle("Castle"));
    CHECK(paintedMeshAt(map, {4, 1}) == "round_tower");
    CHECK(paintedMeshAt(map, {1, 3}) == "square_tower");
    CHECK(paintedMeshAt(map, {1, 2}) == "rampart");
    // The tower's east side, turned, meets the wall to its north.
    CHECK(TownPaint(map).coatAt({1, 3}, true).turns == 3);

    paintArea(map, {{0, 5}, {8, 3}}, {"Fleet", {{{"canal"}, {"barge", {}, StyleMesh::kMaxWeight}}}});
    CHECK(paintedMeshAt(map, {6, 6}) == "barge");
    CHECK(paintedMeshAt(map, {6, 5}) == "canal");
    CHECK(paintedMeshAt(map, {4, 6}) == "canal");
}

TEST_CASE("Meshes are chosen by their weights, and houses face open ground") {
    Map map = makeMap(kTankCombat4x4, Terrain(kTankCombat4x4.geometry, Tile::Wall));
    map.terrain.set({5, 4}, Tile::Open);
    paintArea(map, map.geometry().cells(), {"Mixed", {{{"pines", {}, 3}, {"oaks"}}, Turning::ToOpen}});
    const TownPaint paint(map);
    int pines = 0;
    for (const Cell cell : map.geometry().cells()) {
        pines += paint.meshes()[paint.coatAt(cell, true).mesh].name == "pines" ? 1 : 0;
    }
    CHECK(std::abs(pines - 3600) < 120);
    CHECK(paint.coatAt({4, 4}, true).turns == 0);
    CHECK(paint.coatAt({5, 3}, true).turns == 1);
    CHECK(paint.coatAt({6, 4}, true).turns == 2);
    paintArea(map, {{4, 4}, {1, 1}}, map.settings.art.styles.at(1), Compass::North);
    CHECK(TownPaint(map).coatAt({4, 4}, true).turns == 3);
}

TEST_CASE("Paint is repeated by the symmetry, with the same meshes and mirrored turns") {
    const Symmetry symmetry = GENERATE(Symmetry::MirrorX, Symmetry::MirrorBoth, Symmetry::HalfTurn);
    Map map = makeMap(kRooms, Terrain({{2, 2}, {6, 5}}, Tile::Wall));
    map.settings.design.symmetry = symmetry;
    const auto paintWithCopies = [&](const CellRect& area, std::optional<Compass> front) {
        repeated(map, *paintingCells(map, Piece::of(map, area).cells(), &builtInStyle("Townhouses"), front))
            .value()
            .applyTo(map);
    };
    paintWithCopies({{0, 0}, {6, 5}}, {});
    paintWithCopies({{1, 1}, {1, 1}}, Compass::East);
    paintWithCopies({{2, 1}, {1, 1}}, Compass::South);
    const TownPaint paint(map);
    const auto frontAt = [&](Cell cell) { return kCompassOrder[(paint.coatAt(cell, true).turns + 1) % 4]; };
    CHECK(frontAt({2, 1}) == Compass::South);
    for (const Flip flip : infoOf(symmetry).flips) {
        for (const Cell cell : CellRect{{0, 0}, {6, 5}}) {
            const Cell copy = flipped(cell, flip, map.geometry().cells());
            CHECK(paint.coatAt(copy, true).mesh == paint.coatAt(cell, true).mesh);
            CHECK(frontAt(copy) == flipped(frontAt(cell), flip));
        }
    }
}

TEST_CASE("A district's style shows where its cells have none, and goes when the style is removed") {
    Map map = keepAndMoat();
    addingDistrict(map, "Keep").applyTo(map);
    Patch::filling(map, MapLayer::Districts, Piece::of(map, {{0, 0}, {8, 4}}).cells(), 1).applyTo(map);
    const Map unpainted = map;
    paintingDistrict(map, 1, &builtInStyle("Hedge")).value().applyTo(map);
    paintArea(map, {{6, 2}, {1, 1}}, builtInStyle("Tower"), Compass::West);
    CHECK(paintedMeshAt(map, {1, 1}) == "hedge");
    CHECK(paintedMeshAt(map, {6, 2}) == "square_tower");
    CHECK_THAT(paintedMeshAt(map, {1, 6}), IsEmpty());
    removingStyle(map, 1).applyTo(map);
    removingStyle(map, 2).applyTo(map);
    CHECK(map == unpainted);
}

TEST_CASE("A style with a floor plants its own trees, and one without only thins the game's") {
    const auto treesWith = [](const Style& style) {
        Map map = makeMap(kTankCombat4x4, Terrain(kTankCombat4x4.geometry, Tile::Open));
        paintArea(map, map.geometry().cells(), style);
        Town town(map.terrain, {});
        town.repaint(std::make_shared<const TownPaint>(map), builtInTown());
        int trees = 0;
        for (const Cell cell : map.geometry().cells()) {
            trees += town.treeAt(cell) ? 1 : 0;
        }
        return std::lround(trees / 48.0);
    };
    CHECK(treesWith(builtInStyle("Paving")) == 0);
    CHECK(std::abs(treesWith({"Wood", {}, {{{"grass"}}}, 60}) - 60) <= 2);
    CHECK(std::abs(treesWith({"Sparse", {}, {}, 10}) - 10) <= 2);
    CHECK(treesWith({"Dense", {}, {}, 60}) == treesWith({"Plain"}));
}

TEST_CASE("Paint that is updated edit by edit equals fresh paint, and names just the cells that changed") {
    Map map = generateMap(kRooms, {{2, 2}, {12, 9}, GENERATE(false, true)}, 3);
    paintArea(map, {{0, 0}, {1, 1}}, builtInStyle("Canal"));
    TownPaint kept(map);
    Random random(7);
    for (int edit = 0; edit < 60; ++edit) {
        const Patch patch = anyPaintEdit(map, random);
        patch.applyTo(map);
        const TownPaint next(map, &kept);
        REQUIRE(next == TownPaint(map));
        std::vector<Cell> differing;
        for (const Cell cell : map.geometry().cells()) {
            const auto all = [cell](const TownPaint& paint) {
                return std::tuple(paint.coatAt(cell, true), paint.coatAt(cell, false), paint.treeAt(cell));
            };
            if (all(next) != all(kept)) {
                differing.push_back(cell);
            }
        }
        if (!patch.settings) {
            CHECK(next.changesFrom(kept) == differing);
        }
        kept = next;
    }
}

TEST_CASE("Paint changes no finding, not even where it breaks the symmetry") {
    Map map = keepAndMoat();
    map.settings.design.symmetry = Symmetry::MirrorX;
    const std::vector<Finding> before = Baker(map).findings();
    paintArea(map, {{0, 0}, {3, 8}}, builtInStyle("Castle"), Compass::North);
    CHECK(Baker(map).findings() == before);
}

TEST_CASE(
    "Every built-in paint mesh covers its cell at each level of detail, and a floor stays under the mites") {
    for (const BuiltInPaintMesh& builtIn : builtInPaintMeshes()) {
        for (const Joins form : formsOf({std::string(builtIn.name)})) {
            CAPTURE(builtIn.name, form.bits());
            const TownMesh mesh = builtIn.meshFor(form, builtInTown());
            Mesh middle;
            std::ranges::transform(mesh.imposter, std::back_inserter(middle), &TexturedVertex::vertex);
            for (const Mesh& level : {mesh.full, middle, mesh.block}) {
                CHECK(std::ranges::count(project(level, kFromAbove, 24).values(), nullptr, &Hit::face) == 0);
            }
            CHECK(mesh.full.size() / 3 < 770);
            CHECK(2 * mesh.halfHeight <= (builtIn.isWall ? 700 : 32));
        }
    }
    CHECK(formsOf({"rampart"}).size() == 15);
    CHECK(formsOf({"deck"}).size() == 6);
}
