#include "formats/maps/map_format.h"
#include "tests/support/support.h"

#include <fmt/format.h>

#include <string>

using namespace mapkiln;

namespace {

std::string gridOfText(const std::string& text, const ImportOptions& options = {}) {
    return fmt::format("{}", fmt::join(rowsOf(importMap({"a.csv", text}, options).map.unpaddedTiles()), "/"));
}

} // namespace

TEST_CASE("A large value in a CSV is itself, unless all such values could be Tiled's flipped tiles") {
    CHECK(gridOfText("268435456,0,2147483648\n0,0,0") == "#.#/...");
    CHECK(gridOfText("268435457,1,0\n0,0,0", {.walls = WallValues::parse("1")}) == ".#./...");
    CHECK(gridOfText("4278190335,255,0\n0,0,0", {.walls = WallValues::parse("4278190335")}) == "#../...");
    CHECK(gridOfText("2147483649,-2147483647,2\n0,0,0", {.walls = WallValues::parse("1")}) == "##./...");
}

TEST_CASE("A line that may be a grid's first row is never skipped as a title") {
    for (const char* text :
         {"WWWW\n#..#\n####", "WWWWW\n#..#\n####", "Cave\nW..W\n#..#", "W,W,W\n1,0,1\n1,1,1",
          "W,f,W\n1,0,1\n1,1,1", "wall,floor,wall\n1,0,1\n1,1,1", "WW W\n#  #\n####"}) {
        CAPTURE(text);
        CHECK_THROWS_WITH(gridOfText(text), Contains("may be a title or a row"));
    }
    for (const char* text : {"Cave\n\n#..#\n####", "Cellar\n#..#\n####", "a,b,c,d\n1,0,0,1\n1,1,1,1"}) {
        CAPTURE(text);
        CHECK(gridOfText(text) == "#..#/####");
        CHECK_THAT(importMap({"a.csv", text}).source.noteTexts().at(0), Contains("from line 1"));
    }
}

TEST_CASE("A line of tabs is a row where blank fields are floor, and otherwise a margin") {
    CHECK(gridOfText("\t\t\n1\t\t1\n\t\t\n") == ".../#.#/...");
    CHECK(gridOfText("\t\t\n1\t0\t1\n\t\t\n") == "#.#");
}
