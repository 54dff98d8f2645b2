#include "tests/editor/ui/editor_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QTreeView>

using namespace mapkiln;

namespace {

Map bareWorld() {
    return generateBareMap(kTankCombat, kTankCombat.geometry, 1);
}

} // namespace

TEST_CASE("Sealing a room shows its finding in mid-stroke, rebakes one screen, and is undone") {
    EditorFixture editor(bareWorld());
    const Map before = editor.map();
    REQUIRE_THAT(editor.problems(), !Includes("pocket"));
    editor.press({24, 18});
    for (const Cell corner : {Cell{30, 18}, Cell{30, 23}, Cell{24, 23}, Cell{24, 18}}) {
        editor.pointAt(corner);
    }
    REQUIRE(QTest::qWaitFor([&] { return editor.problems().contains("pocket"); }));
    CHECK(editor.problems().count("pocket") == 1);
    editor.release({24, 18});
    CHECK(editor.model().baked().lastRebuild().screens == std::vector{Screen{1, 1}});
    CHECK_THAT(editor.find<QLabel>("rebake").text().toStdString(), StartsWith("Rebaked screen 1,1 "));
    CHECK(editor.find<QLabel>("pointer-place").text().simplified() == "Screen 1,1 Cell 4,3 World 24,18");
    CHECK(editor.window().isWindowModified());

    editor.keys("Ctrl+Z");
    CHECK_THAT(editor.problems(), !Includes("pocket"));
    CHECK(editor.map() == before);
    CHECK_FALSE(editor.window().isWindowModified());
}

TEST_CASE("A cell with both an error and a warning is red") {
    Map map = bareWorld();
    const CellRect screen{{20, 15}, map.geometry().screenSize};
    map.terrain.paste(Tiles(screen.size, Tile::Wall), screen.origin);
    map.terrain.paste(Tiles({18, 13}, Tile::Open), {21, 16});
    EditorFixture editor(map);
    REQUIRE_THAT(editor.problems(), Includes("screen-island"));
    REQUIRE_THAT(editor.problems(), Includes("pocket"));
    auto& canvas = editor.find<Canvas>();
    const QColor shown =
        canvas.grab().toImage().pixelColor(qt(canvas.viewport().pixelOf({25.5, 20.5})).toPoint());
    CAPTURE(shown.name().toStdString());
    CHECK(std::abs(shown.green() - shown.blue()) < 15);
    CHECK(shown.red() > shown.green() + 40);
}

TEST_CASE("Esc abandons a stroke, and the right button erases") {
    EditorFixture editor(bareWorld());
    const Map before = editor.map();
    editor.press({24, 18});
    editor.pointAt({30, 18});
    editor.keys("Esc");
    editor.release({31, 18});
    CHECK(editor.map() == before);
    editor.drag({{0, 0}, {-2, 0}}, Qt::RightButton);
    CHECK(editor.map().terrain.isOpen({158, 0}));
}

TEST_CASE("A finding is clicked to see it, and its fix is previewed, applied and accepted") {
    EditorFixture editor(faultyMap("sealed-room.txt"));
    const Map before = editor.map();
    auto& list = editor.find<QTreeView>("problems");
    const auto choose = [&] {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(0, 0)).center());
        QApplication::processEvents();
    };
    choose();
    CHECK(editor.find<Canvas>().viewport().scale() >= 16);
    CHECK_THAT(editor.find<Canvas>().viewport().visibleCells(),
               Includes(editor.model().baked().findings()[0].cells[0]));
    REQUIRE(QTest::qWaitFor([&] { return !editor.model().highlight().preview.empty(); }, 20000));
    QApplication::processEvents();
    const Patch shown = editor.model().highlight().preview;
    CHECK(editor.map() == before);
    QTest::mouseClick(&buttonIn(editor.window(), "Carve a way in"), Qt::LeftButton);
    CHECK(Patch::between(before.terrain, editor.map().terrain) == shown);
    CHECK_THAT(editor.problems(), IsEmpty());

    editor.keys("Ctrl+Z");
    choose();
    buttonIn(editor.window(), "Accept it").click();
    editor.keys("Ctrl+S");
    CHECK(mapkilnCommand({"check", "--strict", editor.scratch() / "map.kiln.json"}).status == 0);
}

TEST_CASE("A selection is copied as text, and text is pasted, turned and laid down") {
    EditorFixture editor(bareWorld());
    editor.keys("R");
    editor.drag({{0, 0}, {2, 1}});
    editor.keys("Ctrl+C");
    CHECK(QApplication::clipboard()->text() == "###\n#..\n");

    QApplication::clipboard()->setText("##.\r\n...\r\n...\r\n");
    editor.pointAt({30, 20});
    editor.keys("Ctrl+V");
    editor.keys("Z");
    editor.drag({{30, 20}});
    CHECK(rowsOf(editor.map().terrain.copy({{29, 19}, {3, 3}})) ==
          std::vector<std::string>{"..#", "..#", "..."});
}

TEST_CASE("The history panel goes back to any step, tunables included") {
    EditorFixture editor(bareWorld());
    editor.drag({{24, 18}});
    const Map afterOne = editor.map();
    QTest::keyClick(&editor.find<QSpinBox>("tank_speed"), Qt::Key_Up);
    CHECK(editor.map().settings.tunables.tankSpeed == 17);
    auto& history = editor.find<QListWidget>("history");
    REQUIRE(history.count() == 3);
    QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                      history.visualItemRect(history.item(1)).center());
    CHECK(editor.map() == afterOne);
    CHECK(editor.find<QSpinBox>("tank_speed").value() == 16);
}

TEST_CASE("Each overlay's key changes what the canvas shows") {
    EditorFixture editor(faultyMap("sealed-room.txt"));
    editor.pointAt({5, 5});
    QList<QImage> seen{editor.find<Canvas>().grab().toImage()};
    for (const char* key : {"2", "3", "4", "5", "6", "7"}) {
        editor.keys(key);
        const QImage picture = editor.find<Canvas>().grab().toImage();
        CHECK_THAT(seen, !Includes(picture));
        seen.append(picture);
    }
}

TEST_CASE("No two actions share a key") {
    EditorFixture editor;
    QList<QKeySequence> keys;
    for (const QAction* action : editor.window().findChildren<QAction*>()) {
        keys += action->shortcuts();
    }
    REQUIRE(keys.size() > 40);
    for (const QKeySequence& key : keys) {
        CAPTURE(key.toString().toStdString());
        CHECK(keys.count(key) == 1);
    }
}

TEST_CASE("In a world of many doors a stroke goes on while L2 is baked, and the status line follows it") {
    EditorFixture editor(generateMap(kRooms, {{16, 14}, {9, 7}, true}, 1));
    const QLabel& status = editor.find<QLabel>("rebake");
    QStringList progress;
    QObject::connect(&editor.model(), &EditorModel::l2Progressed, &status,
                     [&] { progress.append(status.text()); });
    const Cell door = editor.model().baked().tables().edgePoints()[0].cell;
    editor.model().workspace().press({door});
    CHECK(editor.map().terrain[door] == Tile::Wall);
    CHECK(editor.model().baked().tables().l2() == nullptr);

    REQUIRE(QTest::qWaitFor([&] { return !editor.model().document().awaitsL2(); }, 60'000));
    CHECK(editor.model().workspace().isDragging());
    CHECK_THAT(progress.value(0).toStdString(), StartsWith("Baking routes between screens: "));
    CHECK_THAT(status.text().toStdString(), StartsWith("Rebaked "));
    CHECK(editor.problems().size() == std::ssize(Baker(editor.map()).findings()));
}

TEST_CASE("A finding chosen while L2 is baked stays chosen, and the count says that it is not final") {
    EditorFixture editor(generateMap(kRooms, {{16, 14}, {9, 7}, true}, 1));
    const Cell door = editor.model().baked().tables().edgePoints()[0].cell;
    editor.model().edit("Paint", Patch::painting(editor.map().terrain,
                                                 std::array{door, editor.map().firstStart()}, Tile::Wall));
    auto& list = editor.find<QTreeView>("problems");
    list.setCurrentIndex(list.model()->index(0, 0));
    REQUIRE(editor.model().document().awaitsL2());
    CHECK_THAT(editor.find<QLabel>("problem-count").text().toStdString(), EndsWith("so far"));

    REQUIRE(QTest::qWaitFor([&] { return !editor.model().document().awaitsL2(); }, 60'000));
    CHECK_THAT(editor.find<QLabel>("problem-count").text().toStdString(), !EndsWith("so far"));
    CHECK(list.selectionModel()->selectedRows().size() == 1);
    REQUIRE(QTest::qWaitFor([&] { return !editor.model().highlight().preview.empty(); }, 20000));
    QApplication::processEvents();
    buttonIn(editor.window(), "Open the start").click();
    CHECK_THAT(editor.problems(), !Includes("start-blocked"));
}
