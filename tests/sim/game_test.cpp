#include "sim/game.h"
#include "sim/state_hash.h"
#include "sim/timeline.h"
#include "tests/support/support.h"

#include <cmath>
#include <numbers>

using namespace mapkiln;

TEST_CASE("The table of headings holds the rounded cosines and sines") {
    for (int step = 0; step < 256; ++step) {
        const double turn = 2 * std::numbers::pi * step / 256;
        const Heading heading = fineHeadingOf(Angle{} + step * 256);
        CHECK(heading.cos == std::lround(16384 * std::cos(turn)));
        CHECK(heading.sin == std::lround(16384 * std::sin(turn)));
    }
}

TEST_CASE("A tank routes across an open field, which has no L2") {
    Game game(openField(kTankCombat4x4, kTankCombat4x4.geometry));
    game.apply(event::Route{0, {75, 55}});
    while (game.now() < 1000 && game.tanks()[0].status != TankStatus::Arrived) {
        game.tick();
    }
    CHECK(game.tanks()[0].cell() == Cell{75, 55});
}

TEST_CASE("An event that cannot happen is refused and changes nothing") {
    Game game(generateMap(kTankCombat, kTankCombat.geometry, 1));
    const Hash before = stateHashes(game).state;
    CHECK(game.apply(event::Cycle{4}));
    CHECK(game.apply(event::Route{0, {160, 0}}));
    CHECK(game.apply(event::MoveNest{0, game.world().setup.nests[1]}));
    CHECK(game.apply(event::Tune{kTunables[0], 129}));
    CHECK(stateHashes(game).state == before);
}

TEST_CASE("Play with extreme tunables and many edits ends on the hashes that the first release gave") {
    for (const auto& [map, hash] :
         {std::pair("recorded/blocks.txt", "785188cc"), std::pair("faults/open-field.txt", "e18e00d3"),
          std::pair("faults/reach-1023-cells.txt", "d1367e3f")}) {
        const Outcome played = mapkilnCommand({"play", toUtf8(sourcePath("tests/data") / map), "--replay",
                                               sourcePath("tests/data/extremes.replay.json")});
        CAPTURE(map, played.out);
        CHECK_THAT(played.out, StartsWith(std::string("tick 400 state ") + hash));
    }
}

TEST_CASE("A gunner's field of view is the cells with no wall on the line to them") {
    Random random(4);
    const Terrain terrain = generateMap(kTankCombat, kTankCombat.geometry, 3).terrain;
    FieldOfView view;
    for (int round = 0; round < 30; ++round) {
        const Cell eye = round == 0 ? Cell{1, 1} : anyCell(terrain.geometry(), random);
        std::vector<Cell> expected;
        for (const Cell raw : CellRect::around(eye, FieldOfView::kRange)) {
            if (const Cell cell = terrain.geometry().wrap(raw); isInSight(eye, cell, terrain)) {
                expected.push_back(cell);
            }
        }
        std::vector<Cell> seen;
        for (const FieldOfView::Sight& sight : view.from(eye, terrain)) {
            seen.push_back(unpack(sight.cell));
        }
        REQUIRE(seen == expected);
    }
}

TEST_CASE("Keyframes hold no large L2, and play on as the game did") {
    const Map map = generateMap(kRooms, {{20, 20}, {7, 7}, true}, 1);
    Timeline timeline(map, PathTables(map.terrain, map.settings.edgeCap));
    REQUIRE(timeline.game().world().tables.l2() != nullptr);
    const Cell far = Flood(map.terrain, map.firstStart()).reached().back();
    REQUIRE_FALSE(timeline.apply(event::Route{0, far}));
    while (timeline.length() < 600) {
        timeline.tick();
    }
    const Hash end = finalHash(timeline.game());

    timeline.seek(130);
    CHECK(timeline.game().world().tables.l2() == nullptr);
    const Cell passed = timeline.game().tanks()[0].cell();
    while (timeline.isInPast()) {
        timeline.tick();
    }
    CHECK(timeline.game().tanks()[0].cell() != passed);
    CHECK(finalHash(timeline.game()) == end);
}
