#include "editor/core/probe.h"
#include "tests/support/dungeons.h"

namespace mapkiln {

TEST_CASE("The probe takes stairs, and does not climb a ledge") {
    const Baker baked(drawnDungeon({"S1#1>."}));
    CHECK(readProbe(baked, {{0, 0}, {5, 0}}).driven == std::vector<Cell>{{0, 0}, {3, 0}, {4, 0}, {5, 0}});
    CHECK(readProbe(baked, {{5, 0}, {0, 0}}).whyNone == "0,0 is cut off from 5,0");
}

} // namespace mapkiln
