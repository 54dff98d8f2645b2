#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("diff lists cells by screen, settings and findings, and draws them") {
    const TempFolder scratch;
    Map after = walled(twoDoors(), {1, 7});
    after.settings.tunables.tankSpeed = 20;
    saveMap(twoDoors(), scratch / "a.txt");
    saveMap(after, scratch / "b.kiln.json");
    const Outcome diff =
        mapkilnCommand({"diff", scratch / "a.txt", scratch / "b.kiln.json", "--png", scratch / "d.png"});
    CHECK(diff.status == 1);
    CHECK_THAT(
        diff.out,
        StartsWith("screen 0,0: 1 cell walled\n  walled: 1,7\ntank_speed: 16 -> 20\nnew error: Start 0"));
    CHECK(pictureIn(scratch / "d.png").size() == Size{640, 480});
    CHECK(mapkilnCommand({"diff", scratch / "a.txt", scratch / "a.txt"}).status == 0);
}
