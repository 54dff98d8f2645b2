#include "formats/maps/map_format.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTest>

using namespace mapkiln;

namespace {

Map bareRooms() {
    return generateBareMap(kRooms, kRooms.geometry, 1);
}

} // namespace

TEST_CASE("Export and Save As ask before they replace a Tiled map's other layers") {
    EditorFixture editor;
    const std::string layered = withExtraLayer(formatToWrite("a.tmx").write(bareRooms()));
    const std::string path = editor.scratch().write("a.tmx", layered);
    editor.window().files().adopt(readFile(path));
    for (const bool exports : {true, false}) {
        editor.chooseFile(path);
        editor.answerWith("Yes");
        editor.answerWith("Cancel");
        exports ? editor.window().files().exportAs() : void(editor.window().files().saveAs());
        CHECK_THAT(editor.lastMessage().toStdString(), Contains("holds more than a map"));
        CHECK(contentsOf(path) == layered);
    }
    editor.chooseFile(path);
    editor.answerWith("Yes");
    editor.answerWith("Overwrite");
    editor.window().files().exportAs();
    CHECK_THAT(readFile(path).bytes, !Contains("Flowers"));
}

TEST_CASE("A layer added in Tiled to the open file survives the reload and the next save") {
    EditorFixture editor;
    const std::string path = editor.scratch() / "a.tmx";
    saveMap(bareRooms(), path);
    editor.window().files().open(path);
    REQUIRE(editor.model().document().path() == path);
    const std::string layered = withExtraLayer(readFile(path).bytes);
    editor.scratch().write("a.tmx", layered);
    REQUIRE(QTest::qWaitFor([&] { return editor.window().windowTitle().contains("(imported)"); }, 20000));

    editor.drag({{5, 5}});
    editor.chooseFile(editor.scratch() / "b.kiln.json");
    CHECK(editor.window().files().save());
    CHECK(contentsOf(path) == layered);
    CHECK(loadMap(editor.scratch() / "b.kiln.json") == walled(bareRooms(), {5, 5}));
}

TEST_CASE("A save asks about a change that has not been noticed yet, and can go elsewhere") {
    EditorFixture editor(bareRooms());
    editor.drag({{5, 5}});
    const Map theirs = walled(bareRooms(), {6, 5});
    saveMap(theirs, editor.scratch() / "map.kiln.json");
    editor.answerWith("Save Elsewhere");
    editor.chooseFile(editor.scratch() / "mine.kiln.json");
    CHECK(editor.window().files().save());
    CHECK(loadMap(editor.scratch() / "map.kiln.json") == theirs);
    CHECK(loadMap(editor.scratch() / "mine.kiln.json") == walled(bareRooms(), {5, 5}));
}

TEST_CASE("A file that changes while the quit prompt is open is asked about") {
    EditorFixture editor(bareRooms());
    editor.drag({{5, 5}});
    editor.onDialog([&](QDialog& dialog) {
        saveMap(walled(bareRooms(), {6, 5}), editor.scratch() / "map.kiln.json");
        buttonIn(dialog, "Save").click();
    });
    editor.answerWith("Merge and Save");
    CHECK(editor.window().close());
    CHECK(loadMap(editor.scratch() / "map.kiln.json") == walled(walled(bareRooms(), {6, 5}), {5, 5}));
}

TEST_CASE("A file that changes again while the reload prompt is open is reloaded again") {
    EditorFixture editor(bareRooms());
    editor.drag({{5, 5}});
    const Map latest = walled(bareRooms(), {7, 5});
    editor.onDialog([&](QDialog& dialog) {
        saveMap(latest, editor.scratch() / "map.kiln.json");
        buttonIn(dialog, "Reload").click();
    });
    saveMap(walled(bareRooms(), {6, 5}), editor.scratch() / "map.kiln.json");
    CHECK(QTest::qWaitFor([&] { return editor.map() == latest; }, 20000));
}

TEST_CASE("The file is still followed after its folder is removed and made again") {
    EditorFixture editor;
    const MapFormat& native = mapFormats().front();
    editor.window().files().open(editor.scratch().write("maps/a.kiln.json", native.write(bareRooms())));
    std::filesystem::remove_all(editor.scratch() / "maps");
    REQUIRE(QTest::qWaitFor([&] { return editor.window().isWindowModified(); }, 20000));

    const Map theirs = walled(bareRooms(), {6, 5});
    editor.scratch().write("maps/a.kiln.json", native.write(theirs));
    CHECK(QTest::qWaitFor([&] { return editor.map() == theirs; }, 20000));
    CHECK_FALSE(editor.window().isWindowModified());
}
