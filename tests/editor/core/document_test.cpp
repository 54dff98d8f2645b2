#include "bake/base/wording.h"
#include "bake/edits/generate/generator.h"
#include "editor/core/document.h"
#include "formats/io/file_error.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("A failed save keeps the edits and the file's name") {
    const TempFolder scratch;
    Document document(generateMap(kRooms, kRooms.geometry, 1));
    document.saveAs(scratch / "a.kiln.json");
    document.edit("Erase", changing({0, 0}, Tile::Open));
    CHECK_THROWS_AS(document.saveAs(scratch / "a.kiln.json/b.kiln.json"), FileError);
    CHECK(document.isModified());
    CHECK(document.path() == scratch / "a.kiln.json");
}

TEST_CASE("Saving in another folder keeps the art, through undo and redo too") {
    const TempFolder scratch;
    std::filesystem::create_directory(scratch / "sub");
    Document document(generateMap(kRooms, kRooms.geometry, 1));
    document.saveAs(scratch / "a.kiln.json");
    Settings settings = document.map().settings;
    settings.art.bindings["tree"] = {"tree.obj"};
    document.edit("Art", Patch::between(document.map().settings, settings));
    document.saveAs(scratch / "sub/a.kiln.json");
    document.undo();
    CHECK_THAT(document.map().settings.art, IsEmpty());
    document.redo();
    CHECK(document.map().settings.art.bindings.at("tree").file == "../tree.obj");
    CHECK_FALSE(document.isModified());
}
