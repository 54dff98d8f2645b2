#include "bake/base/wording.h"
#include "bake/edits/generate/generator.h"
#include "editor/core/document.h"
#include "editor/core/playtest.h"
#include "formats/io/file_error.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("A failed save keeps the edits and the file's name") {
    const Scratch scratch;
    Document document(generateMap(kRooms, kRooms.geometry, 1));
    document.saveAs(scratch / "a.kiln.json");
    document.edit("Erase", changing({0, 0}, Tile::Open));
    CHECK_THROWS_AS(document.saveAs(scratch / "a.kiln.json/b.kiln.json"), FileError);
    CHECK(document.isModified());
    CHECK(document.path() == scratch / "a.kiln.json");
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

TEST_CASE("Saving in another folder keeps the art, through undo and redo too") {
    const Scratch scratch;
    std::filesystem::create_directory(scratch / "sub");
    Document document(generateMap(kRooms, kRooms.geometry, 1));
    document.saveAs(scratch / "a.kiln.json");
    Settings settings = document.map().settings;
    settings.art.bindings["tree"] = {"tree.obj"};
    document.edit("Art", Patch::between(document.map().settings, settings));
    document.saveAs(scratch / "sub/a.kiln.json");
    document.undo();
    CHECK(document.map().settings.art.empty());
    document.redo();
    CHECK(document.map().settings.art.bindings.at("tree").file == "../tree.obj");
    CHECK_FALSE(document.isModified());
}
