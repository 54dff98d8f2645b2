#include "formats/maps/map_format.h"
#include "tests/editor/ui/rig.h"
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
    Rig rig;
    const std::string layered = withExtraLayer(formatToWrite("a.tmx").write(bareRooms()));
    const std::string path = rig.scratch().write("a.tmx", layered);
    rig.window().files().adopt(readFile(path));
    for (const bool exports : {true, false}) {
        rig.chooseFile(path);
        rig.answerWith("Yes");
        rig.answerWith("Cancel");
        exports ? rig.window().files().exportAs() : void(rig.window().files().saveAs());
        CHECK(rig.lastMessage().contains("holds more than a map"));
        CHECK(fileHolds(path, layered));
    }
    rig.chooseFile(path);
    rig.answerWith("Yes");
    rig.answerWith("Overwrite");
    rig.window().files().exportAs();
    CHECK_FALSE(has(readFile(path).bytes, "Flowers"));
}

TEST_CASE("A layer added in Tiled to the open file survives the reload and the next save") {
    Rig rig;
    const std::string path = rig.scratch() / "a.tmx";
    saveMap(bareRooms(), path);
    rig.window().files().open(path);
    REQUIRE(rig.model().document().path() == path);
    const std::string layered = withExtraLayer(readFile(path).bytes);
    rig.scratch().write("a.tmx", layered);
    REQUIRE(QTest::qWaitFor([&] { return rig.window().windowTitle().contains("(imported)"); }, 20000));

    rig.drag({{5, 5}});
    rig.chooseFile(rig.scratch() / "b.kiln.json");
    CHECK(rig.window().files().save());
    CHECK(fileHolds(path, layered));
    CHECK(loadMap(rig.scratch() / "b.kiln.json") == walled(bareRooms(), {5, 5}));
}

TEST_CASE("A save asks about a change that has not been noticed yet, and can go elsewhere") {
    Rig rig(bareRooms());
    rig.drag({{5, 5}});
    const Map theirs = walled(bareRooms(), {6, 5});
    saveMap(theirs, rig.scratch() / "map.kiln.json");
    rig.answerWith("Save Elsewhere");
    rig.chooseFile(rig.scratch() / "mine.kiln.json");
    CHECK(rig.window().files().save());
    CHECK(loadMap(rig.scratch() / "map.kiln.json") == theirs);
    CHECK(loadMap(rig.scratch() / "mine.kiln.json") == walled(bareRooms(), {5, 5}));
}

TEST_CASE("A file that changes while the quit prompt is open is asked about") {
    Rig rig(bareRooms());
    rig.drag({{5, 5}});
    rig.onDialog([&](QDialog& dialog) {
        saveMap(walled(bareRooms(), {6, 5}), rig.scratch() / "map.kiln.json");
        buttonIn(dialog, "Save").click();
    });
    rig.answerWith("Merge and Save");
    CHECK(rig.window().close());
    CHECK(loadMap(rig.scratch() / "map.kiln.json") == walled(walled(bareRooms(), {6, 5}), {5, 5}));
}

TEST_CASE("A file that changes again while the reload prompt is open is reloaded again") {
    Rig rig(bareRooms());
    rig.drag({{5, 5}});
    const Map latest = walled(bareRooms(), {7, 5});
    rig.onDialog([&](QDialog& dialog) {
        saveMap(latest, rig.scratch() / "map.kiln.json");
        buttonIn(dialog, "Reload").click();
    });
    saveMap(walled(bareRooms(), {6, 5}), rig.scratch() / "map.kiln.json");
    CHECK(QTest::qWaitFor([&] { return rig.map() == latest; }, 20000));
}

TEST_CASE("The file is still followed after its folder is removed and made again") {
    Rig rig;
    const MapFormat& native = mapFormats().front();
    rig.window().files().open(rig.scratch().write("maps/a.kiln.json", native.write(bareRooms())));
    std::filesystem::remove_all(rig.scratch() / "maps");
    REQUIRE(QTest::qWaitFor([&] { return rig.window().isWindowModified(); }, 20000));

    const Map theirs = walled(bareRooms(), {6, 5});
    rig.scratch().write("maps/a.kiln.json", native.write(theirs));
    CHECK(QTest::qWaitFor([&] { return rig.map() == theirs; }, 20000));
    CHECK_FALSE(rig.window().isWindowModified());
}
