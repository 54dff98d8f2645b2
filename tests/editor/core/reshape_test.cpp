#include "bake/edits/piece.h"
#include "editor/core/document.h"
#include "editor/core/reshape.h"
#include "editor/core/screen_edits.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("Rows, columns and the wrap are changed undoably, among other edits") {
    const Map first = generateMap(kRooms, kRooms.geometry, 1);
    Document document(first);
    document.edit("Erase", changing({0, 0}, Tile::Open));
    document.edit("Add",
                  Patch::between(document.map(), *withScreensAdded(document.map(), {0, 0}, Compass::West)));
    CHECK(document.map().terrain.copy({{17, 1}, {34, 17}}) == first.terrain.copy({{0, 1}, {34, 17}}));
    CHECK(document.map().terrain.copy({{0, 0}, {17, 18}}) == Tiles({17, 18}, Tile::Wall));
    CHECK(document.map().firstStart() == Cell{18, 4});
    document.edit("Erase", changing({50, 17}, Tile::Open));
    document.edit("Remove",
                  Patch::between(document.map(), *withScreensRemoved(document.map(), {0, 0}, Line::Row)));
    CHECK(document.map().terrain.isOpen(document.map().firstStart()));
    CHECK_FALSE(withScreensRemoved(document.map(), {0, 0}, Line::Row));
    document.edit("Wrap", Patch::between(document.map(), withWrap(document.map(), true)));
    const Map last = document.map();
    CHECK(last.geometry() == Geometry{{3, 1}, {17, 9}, true});

    document.moveInHistory(0);
    CHECK(document.map() == first);
    document.moveInHistory(3);
    CHECK(document.map().terrain.isOpen({50, 17}));
    document.moveInHistory(5);
    CHECK(document.map() == last);
}

TEST_CASE("Unknown keys move with their screens when rows and columns come and go") {
    Map map = generateMap(kRooms, kRooms.geometry, 1);
    map.settings.foreignKeys = {{"/screen 0,0/name", "1"}, {"/screen 1,1/name", "2"}};
    CHECK(withScreensAdded(map, {0, 0}, Compass::West)->settings.foreignKeys ==
          std::vector<ForeignKey>{{"/screen 1,0/name", "1"}, {"/screen 2,1/name", "2"}});
    CHECK(withScreensRemoved(map, {0, 0}, Line::Row)->settings.foreignKeys ==
          std::vector<ForeignKey>{{"/screen 1,0/name", "2"}});
}

TEST_CASE(
    "A moved selection and a swapped screen carry their heights, and pasted text leaves heights alone") {
    Map map = generateBareMap(kRooms, kRooms.geometry, 1);
    map.setValue(MapLayer::Heights, {3, 3}, 7);
    const Piece lifted = Piece::of(map, CellRect{{2, 2}, {3, 3}});
    CHECK(layersPatch(map, lifted.movedBy({1, 0}), &lifted).cells[MapLayer::Heights] ==
          std::vector<CellChange>{{{3, 3}, 7, 0}, {{4, 3}, 0, 7}});
    CHECK(swappingScreens(map, {0, 0}, {1, 0}).cells[MapLayer::Heights] ==
          std::vector<CellChange>{{{3, 3}, 7, 0}, {{20, 3}, 0, 7}});
    CHECK_THAT(pastePatch(map, Piece::of(Tiles({5, 5}))).cells[MapLayer::Heights], IsEmpty());
}
