#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("render draws walls, an overlay and a route") {
    const TempFolder scratch;
    const std::string map = scratch.write("a.txt", "#####\n#...#\n#####\n#.###\n");
    const Outcome render = mapkilnCommand({"render", map, "--screen", "5x4", "-o", scratch / "a.png",
                                           "--scale", "4", "--overlay", "regions", "--route", "1,1:3,1"});
    CHECK(has(render.out, "route: 2 steps"));
    const Picture picture = pictureIn(scratch / "a.png");
    CHECK(picture[{10, 6}] == Colour::hex(0xFFFFFF));
    CHECK(picture[{6, 14}].red > 2 * picture[{6, 14}].blue);
    CHECK(picture[{2, 2}] == Colour::hex(0x8996A6));
}

TEST_CASE("A picture is not written under the name of another format") {
    const TempFolder scratch;
    const std::string map = scratch.write("a.txt", "###\n#.#\n");
    CHECK(mapkilnCommand({"render", map, "--screen", "3x2", "-o", scratch / "a.jpg"}).status == 2);
    CHECK(mapkilnCommand({"diff", map, map, "--screen", "3x2", "--png", scratch / "a.jpg"}).status == 2);
    CHECK(!std::filesystem::exists(scratch / "a.jpg"));
    CHECK(mapkilnCommand({"render", map, "--screen", "3x2", "-o", scratch / "a.PNG"}).status == 0);
}
