#include "bake/overlays/palette.h"
#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("render draws walls, an overlay and a route") {
    const TempFolder scratch;
    const std::string map = scratch.write("a.txt", "#####\n#...#\n#####\n#.###\n");
    const Outcome render = mapkilnCommand({"render", map, "--screen", "5x4", "-o", scratch / "a.png",
                                           "--scale", "4", "--overlay", "regions", "--route", "1,1:3,1"});
    CHECK_THAT(render.out, Contains("route: 2 steps"));
    const Picture picture = pictureIn(scratch / "a.png");
    CHECK(picture[{10, 6}] == Colour::hex(0xFFFFFF));
    CHECK(picture[{6, 14}].red > 2 * picture[{6, 14}].blue);
    CHECK(picture[{2, 2}] == Colour::hex(0x8996A6));
}

TEST_CASE("A picture that is drawn in bands has no seam between them") {
    // The first band ends at row 1092, inside a cell.
    const TempFolder scratch;
    std::string rows;
    for (int row = 0; row < 32; ++row) {
        rows += "." + std::string(95, '#') + "\n";
    }
    mapkilnCommand({"render", scratch.write("a.txt", rows), "--screen", "32x32", "-o", scratch / "a.png",
                    "--scale", "40", "--route", "0,0:0,31"});
    const Picture picture = pictureIn(scratch / "a.png");
    REQUIRE(picture.size() == Size{3840, 1280});
    int wrong = 0;
    for (int y = 40; y < 1240; ++y) {
        wrong += picture[{20, y}] != Colour::hex(0xFFFFFF) ? 1 : 0;
        wrong += picture[{5, y}] != Colour::hex(0x222932) ? 1 : 0;
        wrong += picture[{3839, y}] != Colour::hex(0x8996A6) ? 1 : 0;
    }
    CHECK(wrong == 0);
}

TEST_CASE("A picture is not written under the name of another format") {
    const TempFolder scratch;
    const std::string map = scratch.write("a.txt", "###\n#.#\n");
    CHECK(mapkilnCommand({"render", map, "--screen", "3x2", "-o", scratch / "a.jpg"}).status == 2);
    CHECK(mapkilnCommand({"diff", map, map, "--screen", "3x2", "--png", scratch / "a.jpg"}).status == 2);
    CHECK_THAT(scratch / "a.jpg", !Exists());
    CHECK(mapkilnCommand({"render", map, "--screen", "3x2", "-o", scratch / "a.PNG"}).status == 0);
}

TEST_CASE("render draws a fence along the edge between its cells") {
    const TempFolder scratch;
    mapkilnCommand({"render", sourcePath("tests/data/frozen/version-3-fences.kiln.json"), "-o",
                    scratch / "a.png", "--scale", "10"});
    const Picture picture = pictureIn(scratch / "a.png");
    CHECK(picture[{20, 15}] == kFenceColour);
    CHECK(picture[{25, 10}] == kFenceColour);
    CHECK(picture[{30, 15}] == Colour::hex(0x222932));
}
