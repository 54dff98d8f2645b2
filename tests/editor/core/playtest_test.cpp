#include "editor/core/document.h"
#include "editor/core/playtest.h"
#include "formats/maps/map_format.h"
#include "formats/native/replay_json.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

void run(Playtest& playtest, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        playtest.step();
    }
}

std::string playedByCommand(const Map& map, const Replay& replay) {
    const TempFolder scratch;
    saveMap(map, scratch / "a.kiln.json");
    const Outcome outcome = mapkilnCommand(
        {"play", scratch / "a.kiln.json", "--replay", scratch.write("a.json", writeReplay(replay))});
    return outcome.out + outcome.err;
}

} // namespace

TEST_CASE("A recording plays to the same hash on the map before and after its edits, and can be scrubbed") {
    const Map first = generateMap(kTankCombat, kTankCombat.geometry, 1);
    Document document(first);
    Playtest playtest(document.baked());
    document.onChange([&](Document::Change /*change*/) { playtest.followEdit(); });
    playtest.setSeed(9);
    playtest.restart(Cell{21, 16});
    playtest.cycle(1);
    playtest.send({61, 31});
    run(playtest, 100);
    const Hash atHundred = finalHash(playtest.game());
    document.edit("Paint", Patch::painting(first.terrain,
                                           std::array{Cell{25, 16}, Cell{26, 16}, Cell{41, 20}}, Tile::Wall));
    Map tuned = first;
    tuned.settings.tunables.miteSpeed = 20;
    tuned.entities.at(nestId(3)).cell() = {1, 1};
    document.edit("Tune", Patch::between(first, tuned));
    playtest.drive({.forward = true});
    run(playtest, 60);
    const Hash last = finalHash(playtest.game());
    playtest.cycle(2);

    for (const Map& map : {first, document.map()}) {
        const std::string out = playedByCommand(map, playtest.recording());
        CHECK_THAT(out, StartsWith(fmt::format("tick 160 state {:08x}", last)));
        CHECK_THAT(out, !Contains("note"));
    }
    playtest.load(readReplay({"a.json", writeReplay(playtest.recording())}, document.map()));
    for (const auto& [tick, hash] : {std::pair(160, last), std::pair(100, atHundred), std::pair(160, last)}) {
        playtest.seek(tick);
        CHECK(finalHash(playtest.game()) == hash);
    }

    // An order in the past starts a new future, on the map as it now is.
    playtest.seek(50);
    playtest.cycle(3);
    run(playtest, 10);
    CHECK(playtest.timeline().length() == 60);
    CHECK(playtest.game().world().terrain() == document.map().terrain);
    CHECK_THAT(playedByCommand(document.map(), playtest.recording()),
               Contains(fmt::format("{:08x}", finalHash(playtest.game()))));
}

TEST_CASE("The walker is recorded") {
    const Baker baked(generateMap(kRooms, kRooms.geometry, 1));
    Playtest playtest(baked);
    playtest.drive({.back = true, .right = true});
    run(playtest, 90);
    CHECK(playtest.game().walker()->feet != centreOf(baked.map().firstStart()));
    CHECK_THAT(playedByCommand(baked.map(), playtest.recording()),
               Contains(describePosition(baked.map().geometry(), playtest.game().walker()->feet)));
}

TEST_CASE("A playtest runs sixty ticks a second, and a tank goes round a wall painted in its way") {
    Document document(generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
    Playtest playtest(document.baked());
    playtest.cycle(0);
    playtest.send({9, 7});
    int ticks = 0;
    for (int frame = 0; frame < 10; ++frame) {
        ticks += playtest.advance(Playtest::Duration(0.101));
    }
    CHECK(ticks == 60);
    document.edit("Paint", changing({7, 7}, Tile::Wall));
    playtest.followEdit();
    bool leftTheRow = false;
    for (int tick = 0; tick < 600; ++tick) {
        playtest.step();
        leftTheRow = leftTheRow || playtest.game().tanks()[0].cell().y != 7;
    }
    CHECK(leftTheRow);
    CHECK(playtest.game().tanks()[0].cell() == Cell{9, 7});
}
