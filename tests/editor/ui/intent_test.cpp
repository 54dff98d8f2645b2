#include "tests/editor/ui/editor_fixture.h"

#include <QtWidgets>

using namespace mapkiln;

namespace {

Map centredWorld() {
    return generateBareMap(kTankCombat, kTankCombat.geometry, 1, DoorLayout::Centred);
}

void raiseTab(EditorFixture& editor, const QString& id) {
    editor.find<QDockWidget>(id + "-dock").raise();
    QApplication::processEvents();
}

} // namespace

TEST_CASE("A shut-in start is one row, which wraps, and only the start's room is red") {
    Map map = centredWorld();
    map.terrain.set({19, 7}, Tile::Wall);
    map.terrain.set({10, 14}, Tile::Wall);
    EditorFixture editor(map);
    const auto& list = editor.find<QTreeView>("problems");
    QApplication::processEvents();
    REQUIRE(list.model()->rowCount() == 1);
    const QModelIndex row = list.model()->index(0, 0);
    CHECK_THAT(row.data().toString().toStdString(), StartsWith("Start 0 is shut in"));
    CHECK(list.model()->rowCount(row) == 130);
    CHECK(list.visualRect(row).height() >= 2 * list.fontMetrics().height());

    auto& canvas = editor.find<Canvas>();
    const QImage shown = canvas.grab().toImage();
    const auto isRed = [&](Point point) {
        const QColor colour = shown.pixelColor(qt(canvas.viewport().pixelOf(point)).toPoint());
        return colour.red() > colour.green() + 40;
    };
    CHECK(isRed({5.5, 4.5}));
    CHECK_FALSE(isRed({65.5, 64.5}));
}

TEST_CASE("The Doors tab previews a door, and closes it with one click") {
    EditorFixture editor(centredWorld());
    raiseTab(editor, "doors");
    auto& list = editor.find<QTreeWidget>("doors");
    REQUIRE(QTest::qWaitFor([&] { return list.isEnabled(); }, 60'000));
    REQUIRE(list.topLevelItemCount() == 112);
    list.setCurrentItem(list.topLevelItem(0));
    const Patch shown = editor.model().highlight().preview;
    CHECK(shown.walls().size() == 2);

    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(0, 3)).center());
    CHECK(Patch::between(centredWorld(), editor.map()) == shown);
    CHECK(QTest::qWaitFor([&] { return list.topLevelItemCount() == 111; }, 60'000));
}

TEST_CASE("Fix All shows its change, and makes it only when asked") {
    EditorFixture editor(faultyMap("wall-on-nest.txt"));
    const Map before = editor.map();
    editor.keys("Ctrl+Shift+F");
    const Patch shown = editor.model().highlight().preview;
    REQUIRE_THAT(shown, !IsEmpty());
    editor.keys("Esc");
    CHECK_THAT(editor.model().highlight().preview, IsEmpty());
    CHECK(editor.map() == before);

    editor.keys("Ctrl+Shift+F");
    buttonIn(editor.window(), "Apply").click();
    CHECK(Patch::between(before, editor.map()) == shown);
}

TEST_CASE("A stamp is saved from one map and pasted into another, with its heights") {
    Map map = centredWorld();
    map.setValue(MapLayer::Heights, {1, 1}, 7);
    EditorFixture editor(map);
    editor.keys("R");
    editor.drag({{0, 0}, {2, 2}});
    editor.chooseFile("corner");
    editor.find<QAction>("save-stamp").trigger();

    editor.model().workspace().editDocument().replace(generateBareMap(kRooms, kRooms.geometry, 1));
    auto& menu = editor.find<QMenu>("stamps");
    emit menu.aboutToShow();
    REQUIRE(menu.actions().back()->text() == "corner");
    menu.actions().back()->trigger();
    editor.drag({{8, 4}});
    CHECK(rowsOf(editor.map().terrain.copy({{7, 3}, {3, 3}})) ==
          std::vector<std::string>{"###", "#..", "#.."});
    CHECK(editor.map().heights[{8, 4}] == 7);
}

TEST_CASE("A batch after an edit is compared with the baseline, and its places are links") {
    EditorFixture editor(generateBareMap(kRooms, kRooms.geometry, 1));
    raiseTab(editor, "score");
    buttonIn(editor.window(), "Keep as Baseline").click();
    editor.find<QSpinBox>("tank_speed").setValue(6);
    buttonIn(editor.window(), "Run a Batch").click();
    auto& results = editor.find<QLabel>("batch-results");
    REQUIRE(QTest::qWaitFor([&] { return results.text().contains("lower"); }, 60'000));
    CHECK(editor.model().drawingTitle() == "Change in traffic");

    REQUIRE_THAT(results.text().toStdString(), Contains("<a href='0'>"));
    emit results.linkActivated("0");
    CHECK_THAT(editor.find<Canvas>().viewport().visibleCells(),
               Includes(editor.model().highlight().cells.at(0)));
}

TEST_CASE("Tunables are in a designer's units, ignore the wheel, and do not swallow undo") {
    EditorFixture editor(centredWorld());
    raiseTab(editor, "setup");
    auto& speed = editor.find<QSpinBox>("tank_speed");
    CHECK(speed.text() == "3.75 cells a second");
    CHECK(editor.find<QSpinBox>("tank_turn").text() == "337.5 degrees a second");

    QWheelEvent wheel({5, 5}, speed.mapToGlobal(QPoint(5, 5)), {}, {0, -120}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&speed, &wheel);
    CHECK(speed.value() == 16);

    speed.setFocus();
    speed.selectAll();
    QTest::keyClicks(&speed, "7.5\r");
    CHECK(editor.map().settings.tunables.tankSpeed == 32);
    editor.keys("Ctrl+Z");
    CHECK(editor.map().settings.tunables.tankSpeed == 16);
}

TEST_CASE("The canvas outlines the playtest's view, and either follows the other") {
    EditorFixture editor(centredWorld());
    const auto seesPoint = [&](QPointF point) {
        return QTest::qWaitFor(
            [&] { return editor.model().playtestFootprint().containsPoint(point, Qt::OddEvenFill); }, 20'000);
    };
    CHECK(seesPoint({10, 7}));
    editor.keys("Ctrl+Shift+K");
    editor.find<Canvas>().centreOn({90, 70});
    CHECK(seesPoint({90, 70}));

    editor.keys("Ctrl+K");
    editor.keys("Alt+1");
    REQUIRE(seesPoint({1.5, 7.5}));
    CHECK(editor.find<Canvas>().viewport().centre().x == 1.5);
}

TEST_CASE("In full screen the tools are shown, their keys work, and the cursor is the whole brush") {
    EditorFixture editor(centredWorld());
    auto& pane = editor.find<PlayPane>();
    editor.keys("F7");
    editor.keys("F11");
    giveKeysTo(*pane.window());
    CHECK(editor.find<QToolBar>("play-tools").isVisible());
    QWindow* window = pane.window()->windowHandle();
    QTest::keyClick(window, Qt::Key_E);
    QTest::keyClick(window, Qt::Key_BracketRight);
    CHECK(editor.model().workspace().tool().name == "eraser");
    QTest::mouseMove(window, pane.flat().mapTo(pane.window(), pane.flat().rect().center()));
    CHECK(editor.model().workspace().plan().footprint.size() >= 4);
    QTest::keyClick(window, Qt::Key_D);
    CHECK(editor.model().workspace().tool().name == "door");
}

TEST_CASE("Export suggests the format that the map came from") {
    EditorFixture editor;
    for (const std::string ending : {"tmj", "png"}) {
        saveMap(centredWorld(), editor.scratch() / ("a." + ending));
        if (ending == "png") {
            // Only its size says that it is a tank map, so the editor asks.
            editor.answerWith("Import");
        }
        editor.window().files().open(editor.scratch() / ("a." + ending));
        CHECK(editor.map().profile.name == centredWorld().profile.name);
        editor.onDialog([&](QDialog& dialog) {
            CHECK(dynamic_cast<QFileDialog&>(dialog).defaultSuffix().toStdString() == ending);
            dialog.reject();
        });
        editor.window().files().exportAs();
    }
}

TEST_CASE("The window fits a 1080p screen at twice the scale, and an empty text field has a visible edge") {
    EditorFixture editor;
    CHECK(editor.window().minimumSizeHint().width() <= 960);
    CHECK(editor.window().minimumSizeHint().height() <= 480);

    QLineEdit field;
    const QColor edge = field.grab().toImage().pixelColor(10, 0);
    CHECK(edge.lightness() > QApplication::palette().window().color().lightness() + 40);
}
