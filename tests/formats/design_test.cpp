#include "bake/edits/compare/difference.h"
#include "bake/edits/compare/merge.h"
#include "bake/edits/piece.h"
#include "formats/native/kiln_json.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

std::string designedText() {
    return readFile(sourcePath("tests/data/frozen/version-3-design.kiln.json")).bytes;
}

Map designedWith(const std::string& from = "", const std::string& to = "") {
    std::string text = designedText();
    return readKilnJson({"a.kiln.json", text.replace(text.find(from), from.size(), to)}, {}).map;
}

} // namespace

TEST_CASE("A version 3 map keeps its design, and in version 2 those keys are the user's") {
    const Map map = designedWith();
    CHECK(map.settings.design.symmetry == Symmetry::MirrorX);
    CHECK(map.settings.design.linkedScreens.at(0).at(1).flip == Flip::Across);
    CHECK(map.settings.design.reference.scale == 12.5);
    CHECK(writeKilnJson(map) == designedText());

    const Map old = designedWith(R"("version": 3)", R"("version": 2)");
    CHECK(old.settings.design.symmetry == Symmetry::None);
    CHECK_THAT(writeKilnJson(old), Contains(R"("own:symmetry")") && Contains(R"("own:district_cells")"));
}

TEST_CASE("A design that contradicts itself is refused") {
    CHECK_THROWS_WITH(designedWith("mirror-x", "mirror"), Contains("mirror-both"));
    CHECK_THROWS_WITH(designedWith(R"([1, 0], "flip")", R"([0, 0], "flip")"), Contains("linked twice"));
    CHECK_THROWS_WITH(designedWith("Blue's", "Orange's"), Contains("a name of its own"));
    CHECK_THROWS_WITH(designedWith("#f29e29", "orange"), Contains("not a colour"));
    CHECK_THROWS_WITH(designedWith(R"("copy_of": 1)", R"("copy_of": 10)"), Contains("not itself a copy"));
    CHECK_THROWS_WITH(designedWith("111.", "112."), Contains("district 2"));
}

TEST_CASE("Cells, screens and changes are named by their districts") {
    const Map map = designedWith();
    CHECK(map.nameOf(Cell{6, 1}) == "6,1 in Blue's home");
    CHECK(map.nameOf(Cell{3, 1}) == "3,1");
    CHECK(map.nameOf(Screen{1, 0}) == "Blue's home");

    Map spread = map;
    Patch::filling(map, MapLayer::Districts, Piece::of(map, map.geometry().cells()).cells(), 1)
        .applyTo(spread);
    CHECK(spread.nameOf(Screen{1, 0}) == "Orange's home (screen 1,0)");

    const auto parts = changesByPart(
        Patch::painting(map.terrain, std::array{Cell{3, 0}, Cell{7, 0}}, Tile::Wall).walls(), map);
    REQUIRE(parts.size() == 2);
    CHECK(parts[0].first == "Blue's home");
    CHECK(parts[1].first == "screen 0,0");
    CHECK(differenceOf(map, designedWith("mirror-x", "half-turn")).settings ==
          std::vector<std::string>{"symmetry: mirror-x -> half-turn"});
}

TEST_CASE("A screen is named for its floor, and not for the water round it") {
    const Map town = loadMap(sourcePath("samples/harbour.kiln.json"));
    CHECK(town.nameOf(Screen{7, 1}) == "Strand (screen 7,1)");
}

TEST_CASE("A selection leaves its districts behind") {
    const Map map = designedWith();
    const Piece lifted = Piece::of(map, CellRect{{0, 0}, {2, 2}});
    CHECK_THAT(movePatch(map, lifted, lifted.movedBy({3, 0})).cells[MapLayer::Districts], IsEmpty());
}

TEST_CASE("Districts that two sides add under one id both survive a merge") {
    const Map base = designedWith();
    const auto adding = [&](const std::string& name, Cell cell) {
        Map map = base;
        map.settings.design.districts[2] = {name, {}};
        map.setValue(MapLayer::Districts, cell, 2);
        return map;
    };
    const Merge merge = mergeMaps(base, adding("Quay", {3, 0}), adding("Keep", {4, 0}));
    CHECK_THAT(merge.conflicts, IsEmpty());
    CHECK(merge.map.nameOf(Cell{3, 0}) == "3,0 in Quay");
    CHECK(merge.map.nameOf(Cell{4, 0}) == "4,0 in Keep");
}

TEST_CASE("A district that one side deletes and the other paints is a conflict, and is kept") {
    const Map base = designedWith();
    Map ours = base;
    ours.settings.design.districts.erase(10);
    Patch::filling(base, MapLayer::Districts, Piece::of(base, base.geometry().cellsOf({1, 0})).cells(), 0)
        .applyTo(ours);
    Map theirs = base;
    theirs.setValue(MapLayer::Districts, {4, 0}, 10);
    const Merge merge = mergeMaps(base, ours, theirs);
    CHECK(merge.conflicts.size() == 1);
    CHECK(merge.map.nameOf(Cell{4, 0}) == "4,0 in Blue's home");
}
