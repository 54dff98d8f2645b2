#include "editor/core/document.h"
#include "editor/core/playtest.h"
#include "editor/core/reshape.h"
#include "formats/maps/map_format.h"
#include "formats/replay_json.h"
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
    const Scratch scratch;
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
    tuned.entities[nestId(3)].cell = {1, 1};
    document.edit("Tune", Patch::between(first, tuned));
    playtest.drive({.forward = true});
    run(playtest, 60);
    const Hash last = finalHash(playtest.game());
    playtest.cycle(2);

    for (const Map& map : {first, document.map()}) {
        const std::string out = playedByCommand(map, playtest.recording());
        CHECK(out.starts_with(fmt::format("tick 160 state {:08x}", last)));
        CHECK_FALSE(has(out, "note"));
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
    CHECK(has(playedByCommand(document.map(), playtest.recording()),
              fmt::format("{:08x}", finalHash(playtest.game()))));
}

TEST_CASE("The walker is recorded") {
    const Baker baked(generateMap(kRooms, kRooms.geometry, 1));
    Playtest playtest(baked);
    playtest.drive({.back = true, .right = true});
    run(playtest, 90);
    CHECK(playtest.game().walker()->feet != centreOf(baked.map().firstStart()));
    CHECK(has(playedByCommand(baked.map(), playtest.recording()),
              describePosition(baked.map().geometry(), playtest.game().walker()->feet)));
}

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

TEST_CASE("The long corridor sample trips the byte bound, and is mended") {
    const Scratch scratch;
    const std::string sample = sourcePath("samples/long-corridor.kiln.json");
    CHECK(has(mapkilnCommand({"check", sample}).out, "[byte-bound]"));
    CHECK(mapkilnCommand({"fix", sample, "-o", scratch / "a.kiln.json"}).status == 0);
    CHECK(mapkilnCommand({"bake", scratch / "a.kiln.json", "-o", scratch / "out", "--emit", "bin"}).status ==
          0);
}
