#include "formats/io/files.h"
#include "formats/territory/wire.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("Deltas alone tell a client who owns each cell") {
    Random random(4);
    Territory territory({.size = {40, 30}, .lifetime = 50});
    Grid<Owner> client(territory.size());
    for (Tick tick = 0; tick < 300; ++tick) {
        territory.advanceTo(tick);
        const Cell painted{random.below(40), random.below(30)};
        territory.paint(painted, {tick % 2 == 0 ? Team::Blue : Team::Orange, 500, random.below(5)});
        if (tick % 7 != 5) {
            continue;
        }
        const WireBytes delta = takeDelta(territory);
        for (std::size_t at = 0; at < delta.size(); at += 4) {
            client[{delta[at], delta[at + 1]}] = static_cast<Owner>(delta[at + 2]);
        }
        for (const Cell cell : client.cells()) {
            REQUIRE(client[cell] == territory.ownerOf(cell));
        }
        REQUIRE_THAT(takeDelta(territory), IsEmpty());
    }
}

TEST_CASE("A grid too wide for byte coordinates has no deltas") {
    Territory wide({.size = {257, 2}});
    CHECK_THROWS_AS(takeDelta(wide), WireError);
}
