#include "tests/editor/ui/rig.h"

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
    Rig rig(bareWorld());
    const Map before = rig.map();
    REQUIRE_FALSE(rig.problems().contains("pocket"));
    rig.press({24, 18});
    for (const Cell corner : {Cell{30, 18}, Cell{30, 23}, Cell{24, 23}, Cell{24, 18}}) {
        rig.pointAt(corner);
    }
    CHECK(rig.problems().count("pocket") == 1);
    rig.release({24, 18});
    CHECK(rig.model().baked().lastRebuild().screens == std::vector{Screen{1, 1}});
    CHECK(rig.find<QLabel>("rebake").text().startsWith("Baked L1 of screen 1,1 "));
    CHECK(rig.find<QLabel>("pointer-place").text().simplified() == "Screen 1,1 Cell 4,3 World 24,18");
    CHECK(rig.window().isWindowModified());

    rig.keys("Ctrl+Z");
    CHECK_FALSE(rig.problems().contains("pocket"));
    CHECK(rig.map() == before);
    CHECK_FALSE(rig.window().isWindowModified());
}

TEST_CASE("A cell with both an error and a warning is red") {
    Map map = bareWorld();
    const CellRect screen{{20, 15}, map.geometry().screenSize};
    map.terrain.paste(Tiles(screen.size, Tile::Wall), screen.origin);
    map.terrain.paste(Tiles({18, 13}, Tile::Open), {21, 16});
    Rig rig(map);
    REQUIRE(rig.problems().contains("screen-island"));
    REQUIRE(rig.problems().contains("pocket"));
    auto& canvas = rig.find<Canvas>();
    const QColor shown =
        canvas.grab().toImage().pixelColor(qt(canvas.viewport().pixelOf({25.5, 20.5})).toPoint());
    CAPTURE(shown.name().toStdString());
    CHECK(std::abs(shown.green() - shown.blue()) < 15);
    CHECK(shown.red() > shown.green() + 40);
}

TEST_CASE("Esc abandons a stroke, and the right button erases") {
    Rig rig(bareWorld());
    const Map before = rig.map();
    rig.press({24, 18});
    rig.pointAt({30, 18});
    rig.keys("Esc");
    rig.release({31, 18});
    CHECK(rig.map() == before);
    rig.drag({{0, 0}, {-2, 0}}, Qt::RightButton);
    CHECK(rig.map().terrain.isOpen({158, 0}));
}

TEST_CASE("A finding is clicked to see it, and its fix is previewed, applied and accepted") {
    Rig rig(faultyMap("sealed-room.txt"));
    const Map before = rig.map();
    auto& list = rig.find<QTreeView>("problems");
    const auto choose = [&] {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(0, 0)).center());
        QApplication::processEvents();
    };
    choose();
    CHECK(rig.find<Canvas>().viewport().scale() >= 16);
    CHECK(rig.find<Canvas>().viewport().visibleCells().contains(rig.model().baked().findings()[0].cells[0]));
    REQUIRE(QTest::qWaitFor([&] { return !rig.model().spotlight().preview.empty(); }, 20000));
    QApplication::processEvents();
    const Patch shown = rig.model().spotlight().preview;
    CHECK(rig.map() == before);
    QTest::mouseClick(&buttonIn(rig.window(), "Carve a way in"), Qt::LeftButton);
    CHECK(Patch::between(before.terrain, rig.map().terrain) == shown);
    CHECK(rig.problems().isEmpty());

    rig.keys("Ctrl+Z");
    choose();
    buttonIn(rig.window(), "Accept it").click();
    rig.keys("Ctrl+S");
    CHECK(mapkilnCommand({"check", "--strict", rig.scratch() / "map.kiln.json"}).status == 0);
}

TEST_CASE("A selection is copied as text, and text is pasted, turned and laid down") {
    Rig rig(bareWorld());
    rig.keys("R");
    rig.drag({{0, 0}, {2, 1}});
    rig.keys("Ctrl+C");
    CHECK(QApplication::clipboard()->text() == "###\n#..\n");

    QApplication::clipboard()->setText("##.\r\n...\r\n...\r\n");
    rig.pointAt({30, 20});
    rig.keys("Ctrl+V");
    rig.keys("Z");
    rig.drag({{30, 20}});
    CHECK(rowsOf(rig.map().terrain.copy({{29, 19}, {3, 3}})) ==
          std::vector<std::string>{"..#", "..#", "..."});
}

TEST_CASE("The history panel goes back to any step, tunables included") {
    Rig rig(bareWorld());
    rig.drag({{24, 18}});
    const Map afterOne = rig.map();
    QTest::keyClick(&rig.find<QSpinBox>("tank_speed"), Qt::Key_Up);
    CHECK(rig.map().settings.tunables.tankSpeed == 17);
    auto& history = rig.find<QListWidget>("history");
    REQUIRE(history.count() == 3);
    QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                      history.visualItemRect(history.item(1)).center());
    CHECK(rig.map() == afterOne);
    CHECK(rig.find<QSpinBox>("tank_speed").value() == 16);
}

TEST_CASE("Each overlay's key changes what the canvas shows") {
    Rig rig(faultyMap("sealed-room.txt"));
    rig.pointAt({5, 5});
    QList<QImage> seen{rig.find<Canvas>().grab().toImage()};
    for (const char* key : {"2", "3", "4", "5", "6", "7"}) {
        rig.keys(key);
        const QImage picture = rig.find<Canvas>().grab().toImage();
        CHECK_FALSE(seen.contains(picture));
        seen.append(picture);
    }
}

TEST_CASE("No two actions share a key") {
    Rig rig;
    QList<QKeySequence> keys;
    for (const QAction* action : rig.window().findChildren<QAction*>()) {
        keys += action->shortcuts();
    }
    REQUIRE(keys.size() > 40);
    for (const QKeySequence& key : keys) {
        CAPTURE(key.toString().toStdString());
        CHECK(keys.count(key) == 1);
    }
}

TEST_CASE("In a world of many doors a stroke goes on while L2 is baked, and the status line follows it") {
    Rig rig(generateMap(kRooms, {{16, 14}, {9, 7}, true}, 1));
    const QLabel& status = rig.find<QLabel>("rebake");
    QStringList progress;
    QObject::connect(&rig.model(), &EditorModel::l2Progressed, &status,
                     [&] { progress.append(status.text()); });
    const Cell door = rig.model().baked().tables().edgePoints()[0].cell;
    rig.model().workspace().press({door});
    CHECK(rig.map().terrain[door] == Tile::Wall);
    CHECK(rig.model().baked().tables().l2() == nullptr);

    REQUIRE(QTest::qWaitFor([&] { return !rig.model().document().awaitsL2(); }, 60'000));
    CHECK(rig.model().workspace().isDragging());
    CHECK(progress.value(0).startsWith("Baking L2: "));
    CHECK(status.text().startsWith("Baked "));
    CHECK(rig.problems().size() == std::ssize(Baker(rig.map()).findings()));
}

TEST_CASE("A finding chosen while L2 is baked stays chosen, and the count says that it is not final") {
    Rig rig(generateMap(kRooms, {{16, 14}, {9, 7}, true}, 1));
    const Cell door = rig.model().baked().tables().edgePoints()[0].cell;
    rig.model().edit(
        "Paint", Patch::painting(rig.map().terrain, std::array{door, rig.map().firstStart()}, Tile::Wall));
    auto& list = rig.find<QTreeView>("problems");
    list.setCurrentIndex(list.model()->index(0, 0));
    REQUIRE(rig.model().document().awaitsL2());
    CHECK(rig.find<QLabel>("problem-count").text().endsWith("so far"));

    REQUIRE(QTest::qWaitFor([&] { return !rig.model().document().awaitsL2(); }, 60'000));
    CHECK_FALSE(rig.find<QLabel>("problem-count").text().endsWith("so far"));
    CHECK(list.selectionModel()->selectedRows().size() == 1);
    REQUIRE(QTest::qWaitFor([&] { return !rig.model().spotlight().preview.empty(); }, 20000));
    QApplication::processEvents();
    buttonIn(rig.window(), "Open the start").click();
    CHECK_FALSE(rig.problems().contains("start-blocked"));
}
