#include "tests/support/catch.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("fix says what it did, and touches warnings only when told") {
    const TempFolder scratch;
    const std::string sealed = faultPath("sealed-room.txt");
    CHECK(mapkilnCommand({"fix", sealed, "-o", scratch / "a.txt"}).out ==
          "In all: nothing changed. Left: 0 errors, 1 warning.\n");
    CHECK_THAT(mapkilnCommand({"fix", sealed, "-o", scratch / "a.txt", "--only", "pocket"}).out,
               Contains(": Carve a way in (1 cell opened)"));
    CHECK(mapkilnCommand({"check", "--strict", scratch / "a.txt"}).status == 0);
}
