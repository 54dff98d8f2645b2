#include "bake/art/fit.h"
#include "bake/art/mesh_builder.h"
#include "bake/art/styles/built_in_styles.h"
#include "bake/edits/compare/difference.h"
#include "bake/edits/compare/merge.h"
#include "bake/edits/design/district_edits.h"
#include "bake/edits/design/paint_edits.h"
#include "bake/map/styles.h"
#include "formats/baked/game_memory.h"
#include "formats/models/art.h"
#include "formats/native/kiln_json.h"
#include "formats/native/linked_map.h"
#include "formats/native/stamp_json.h"
#include "formats/native/style_json.h"
#include "tests/support/models.h"
#include "tests/support/painted_maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

Map smallYard() {
    return drawnMap({"####", "#..#", "#..#", "####"}, {4, 4});
}

Map reopened(const std::string& text) {
    return readKilnJson({"a.kiln.json", text}, {}).map;
}

std::string styleNameAt(const Map& map, Cell cell) {
    return map.settings.art.styles.at(styleIdAt(map, cell)).name;
}

Model boxOf(const Outline& plan, double top, Colour colour) {
    return MeshBuilder(MeshBuilder::Undersides::Open).prism(plan, top, colour, colour).model();
}

} // namespace

TEST_CASE("A version 1 style opens whole, and its models' paths move with it") {
    const SourceFile file = readFile(sourcePath("tests/data/frozen/version-1.style.json"));
    const Style style = readStyleFile(file);
    CHECK(style.walls.meshes.at(0).weight == 3);
    CHECK(style.walls.meshes.at(1).sides == Sides::of({Compass::East, Compass::West}));
    CHECK(style.walls.tint == Colour::hex(0xFFE0C0));
    CHECK(writeStyleFile(style) == file.bytes);
    CHECK(movedStyle(style, "styles", "maps").walls.meshes.at(0).model.file == "../styles/kit/post.obj");
}

TEST_CASE("A painted map is saved whole, and a style that it lacks is refused at its place") {
    Map map = smallYard();
    addingDistrict(map, "Yard").applyTo(map);
    paintingDistrict(map, 1, &builtInStyle("Hedge")).value().applyTo(map);
    paintArea(map, {{0, 0}, {2, 1}}, builtInStyle("Castle"), Compass::South);
    for (const std::span<const Style> styles : {singleMeshStyles(), builtInStyles()}) {
        Map holder = map;
        for (const Style& style : styles) {
            REQUIRE(adoptStyle(holder.settings.art.styles, style));
        }
        CHECK(reopened(writeKilnJson(holder)) == holder);
    }
    const std::string text = writeKilnJson(map);
    CHECK(reopened(text) == map);
    const auto refusalWith = [&](std::string_view from, std::string_view to) {
        return reopened(std::string(text).replace(text.find(from), from.size(), to));
    };
    CHECK_THROWS_WITH(refusalWith(R"("22..")", R"("2Z..")"), Contains("uses style 61, which is not among"));
    CHECK_THROWS_WITH(refusalWith(R"("style": 1)", R"("style": 61)"),
                      Contains("uses style 61, which is not among"));
    CHECK_THROWS_WITH(refusalWith(R"("hedge")", R"("hedges")"), Contains(R"(unknown mesh "hedges")"));
}

TEST_CASE("A linked map keeps its paint, and an older map keeps keys of the same names as its own") {
    const TempFolder scratch;
    const std::array<std::filesystem::path, 1> sources{scratch.write("yard.txt", "####\n#..#\n####\n")};
    Map map = linkTo(sources, {}, scratch / "a.kiln.json").map;
    paintArea(map, {{1, 0}, {2, 1}}, builtInStyle("Canal"), Compass::West);
    saveMap(map, scratch / "a.kiln.json");
    const Map again = loadMap(scratch / "a.kiln.json");
    CHECK(styleNameAt(again, {2, 0}) == "Canal");
    CHECK(again.turns[{1, 0}] == turnToward(Compass::West));

    std::string old = readFile(sourcePath("tests/data/frozen/version-1.kiln.json")).bytes;
    const std::string saved = writeKilnJson(reopened(old.insert(1, R"("styles": "baroque", )")));
    CHECK_THAT(saved, Contains(R"("own:styles": "baroque")"));
}

TEST_CASE("A stamp takes its styles to another map, and its turns turn with it") {
    Map from = smallYard();
    paintArea(from, {{0, 0}, {1, 1}}, builtInStyle("Hedge"));
    paintArea(from, {{1, 0}, {1, 1}}, builtInStyle("Market"), Compass::South);
    const Piece stamp =
        turned(readStamp({"a", writeStamp(Piece::of(from, {{0, 0}, {2, 2}}))}), Turn::Clockwise);

    Map to = smallYard();
    paintArea(to, {{3, 3}, {1, 1}}, builtInStyle("Market"));
    paintArea(to, {{2, 3}, {1, 1}}, {"Hedge", {{{"rocks"}}}});
    pastePatch(to, stamp).applyTo(to);
    CHECK(to.settings.art.styles.at(to.styles[{1, 0}]).walls == builtInStyle("Hedge").walls);
    CHECK(styleNameAt(to, {1, 0}) == "Hedge 2");
    CHECK(to.styles[{1, 1}] == to.styles[{3, 3}]);
    CHECK(to.turns[{1, 1}] == turnToward(Compass::West));
    CHECK_THAT(pastePatch(to, stamp), IsEmpty());
}

TEST_CASE("Paint merges by style, whatever ids the two sides gave them") {
    Map base = smallYard();
    paintArea(base, {{0, 3}, {1, 1}}, builtInStyle("Quay"));
    addingDistrict(base, "Yard").applyTo(base);
    Map ours = base;
    Map theirs = base;
    paintArea(ours, {{0, 0}, {1, 1}}, builtInStyle("Canal"));
    paintArea(ours, {{1, 0}, {1, 1}}, builtInStyle("Hedge"));
    ours.settings.art.styles.at(1).trees = 9;
    paintingDistrict(theirs, 1, &builtInStyle("Sand")).value().applyTo(theirs);
    paintArea(theirs, {{2, 0}, {1, 1}}, builtInStyle("Canal"));
    paintArea(theirs, {{3, 0}, {1, 1}}, builtInStyle("Forest"));
    theirs.settings.art.styles.at(1).name = "Dock";
    const Merge merge = mergeMaps(base, ours, theirs);
    CHECK_THAT(merge.conflicts, IsEmpty());
    const Styles& styles = merge.map.settings.art.styles;
    CHECK(styles.size() == 5);
    CHECK(std::vector{styleNameAt(merge.map, {0, 0}), styleNameAt(merge.map, {1, 0}),
                      styleNameAt(merge.map, {2, 0}), styleNameAt(merge.map, {3, 0})} ==
          std::vector<std::string>{"Canal", "Hedge", "Canal", "Forest"});
    CHECK(styles.at(merge.map.settings.design.districts.at(1).style).name == "Sand");
    CHECK(styles.at(1).name == "Dock");
    CHECK(styles.at(1).trees == 9);
    CHECK(differenceOf(base, ours).settings ==
          std::vector<std::string>{"screen 0,0: the paint of 2 cells changed",
                                   R"(the trees of the style "Quay": 0 -> 9)", R"(style "Canal": added)",
                                   R"(style "Hedge": added)"});

    ours = theirs = base;
    removingStyle(ours, 1).applyTo(ours);
    paintArea(theirs, {{3, 3}, {1, 1}}, builtInStyle("Quay"));
    const Merge clash = mergeMaps(base, ours, theirs);
    CHECK(clash.conflicts == std::vector<std::string>{
                                 R"(the style "Quay": one side deleted it, and the other painted with it)"});
    CHECK(styleNameAt(clash.map, {3, 3}) == "Quay");
}

TEST_CASE("A style's models get blocks and imposters, and a piece keeps its proportions") {
    const TempFolder scratch;
    scratch.write("fence.obj", objOf(boxOf(rectangle(-0.1, -0.1, 0.5, 0.1, 0), 0.5, Colour::hex(0xA05020))));
    const StyleMesh whole{"", {"fence.obj"}};
    const StyleMesh end{"", {"fence.obj"}, 1, Sides::of({Compass::East})};
    const Art art = loadArt({"", {}, {{1, {"Fence", {{whole, end}}, {{whole}}}}}}, scratch / "");
    REQUIRE_THAT(art.errors(), IsEmpty());
    const TownTable& town = art.library.town;
    REQUIRE(town.meshes.size() == 19);
    CHECK(town[town.paintMesh(0)].imposter.front().u >= 0);
    CHECK_FALSE(town[town.paintMesh(2)].stands());
    Model fence;
    for (std::size_t first = 0; first < town[town.paintMesh(1)].full.size(); first += 3) {
        if (const Triangle face = triangleAt(town[town.paintMesh(1)].full, first);
            face.colour == Colour::hex(0xA05020)) {
            fence.push_back(face);
        }
    }
    CHECK(std::lround(10 * boundsOf(fence).low.x) == -2);
    CHECK(std::lround(10 * boundsOf(fence).high.x) == 10);
    CHECK(std::lround(10 * boundsOf(fence).high.y) == 2);
    CHECK(town[town.paintMesh(1)].halfHeight == 64);
}

TEST_CASE("Paint that is too large for the game is an error, counting only the meshes that are used") {
    Map map = makeMap(kTankCombat, Terrain(kTankCombat.geometry, Tile::Wall));
    paintArea(map, {{0, 0}, {1, 1}}, {"Huge", {{{"", {"huge.obj"}}}}});
    MeshLibrary library = loadArt({}, {}).library;
    library.town.meshes.push_back({Mesh(250'000), {}, {}, 100});
    library.town.paintMeshes.push_back(TownPaint(map).meshes().front());
    CHECK_THAT(memoryFindings(map, TownPaint(map), library), IsEmpty());
    library.town.meshes.back().full.resize(260'000);
    CHECK_THAT(memoryFindings(map, TownPaint(map), library).at(0).message, Contains("so it would not link"));
    CHECK_THAT(memoryFindings(map, {}, library), IsEmpty());
}

TEST_CASE(
    "A dark model that the game tints is lightened, unless it keeps its colours as older maps' models do") {
    const TempFolder scratch;
    constexpr Colour kOlive = Colour::hex(0x303818);
    Model tank = boxOf(square(1, 0), 1, kOlive);
    std::ranges::copy(boxOf(square(0.3, 1), 1.3, Colour::hex(0x101008)), std::back_inserter(tank));
    scratch.write("tank.obj", objOf(tank));
    std::string text = readFile(sourcePath("tests/data/frozen/version-1.kiln.json")).bytes;
    const Map old = reopened(text.insert(1, R"("art": {"hull": "tank.obj", "tree": "tank.obj"}, )"));
    const Map saved = reopened(writeKilnJson(old));
    CHECK(loadArt(saved.settings.art, scratch / "").library.bodies[BodyMesh::Hull].front().colour == kOlive);

    const BodyTable bodies =
        loadArt({"", {{"hull", {"tank.obj"}}, {"tree", {"tank.obj"}}}}, scratch / "").library.bodies;
    CHECK(bodies[BodyMesh::Hull].front().colour.blue > 200);
    CHECK(bodies[BodyMesh::Hull].back().colour.green < bodies[BodyMesh::Hull].front().colour.green - 30);
    CHECK(bodies[BodyMesh::Tree].front().colour == kOlive);
    scratch.write("tank.obj", objOf(boxOf(square(1, 0), 1, Colour::hex(0xC8D0C8))));
    CHECK(
        loadArt({"", {{"hull", {"tank.obj"}}}}, scratch / "").library.bodies[BodyMesh::Hull].front().colour ==
        Colour::hex(0xC8D0C8));
}
