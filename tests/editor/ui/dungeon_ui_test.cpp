#include "editor/ui/canvas/dungeon_marks.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/dungeons.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QStatusBar>
#include <QTreeWidget>

using namespace mapkiln;

TEST_CASE("A soft lock is made, shown, walked into, mended and walked past") {
    EditorFixture editor(drawnDungeon({"###########", "#.#.....#.#", "#.#.S...#.#", "###########"}));
    const auto awaitVerdict = [&](const QString& words) {
        return QTest::qWaitFor([&] { return editor.find<QLabel>("verdict").text().contains(words); }, 20'000);
    };
    const auto walk = [&](const char* keys) {
        editor.keys(keys);
        editor.model().playtest().setSpeed(8);
        REQUIRE(QTest::qWaitFor([&] { return !editor.model().playtest().isRunning(); }, 20'000));
        return editor.model().playtest().game().walker()->player.value();
    };
    editor.keys("Ctrl+6");
    editor.drag({{9, 1}});
    editor.keys("Ctrl+1");
    editor.drag({{5, 2}});
    editor.keys("Ctrl+2");
    editor.drag({{8, 2}});
    editor.drag({{2, 2}});
    REQUIRE(awaitVerdict("but has a soft lock"));
    CHECK(editor.problems() == QStringList{"soft-lock"});
    CHECK(walk("Shift+F4").cell() == Cell{2, 2});

    editor.find<QCheckBox>("entity-spends").click();
    REQUIRE(awaitVerdict("in 6 steps, and has no soft lock"));
    CHECK(walk("F4").outcome() == DungeonPlayer::Outcome::Won);

    auto& name = editor.find<QLineEdit>("entity-id");
    const auto& item = editor.find<QLineEdit>("entity-item");
    CHECK(item.isVisible());
    CHECK(item.text() == "key");
    CHECK(item.y() > name.geometry().bottom());
    name.selectAll();
    QTest::keyClicks(&name, "west door\r");
    CHECK_THAT(editor.map().entities, Includes("west door"));
    CHECK(editor.model().workspace().marks().entity == "west door");
}

TEST_CASE("Saving takes in what is being typed, and its message has the status bar to itself") {
    EditorFixture editor(drawnDungeon({"S....", "....."}));
    editor.keys("Ctrl+8");
    editor.drag({{3, 1}});
    auto& text = editor.find<QLineEdit>("entity-text");
    text.setFocus();
    REQUIRE(QTest::qWaitFor([&] { return text.hasFocus(); }));
    QTest::keyClicks(&text, "boss");
    editor.find<QAction>("save").trigger();
    CHECK(loadMap(editor.scratch() / "map.kiln.json").entities.at("note")[kTextField] == FieldValue("boss"));

    // Adding a widget lays the bar out again.
    editor.find<QStatusBar>().addPermanentWidget(new QLabel);
    QApplication::processEvents();
    CHECK(!editor.find<QLabel>("pointer-place").isVisible());
}

TEST_CASE("Choosing a dungeon in the New dialog makes one") {
    EditorFixture editor;
    editor.onDialog([](QDialog& dialog) {
        dialog.findChild<QComboBox*>("profile")->setCurrentText("A dungeon, with keys, locks and switches");
        dialog.accept();
    });
    editor.keys("Ctrl+N");
    CHECK(editor.map().geometry().screenCount == Size{4, 3});
    CHECK_THAT(editor.map().entities, Includes("goal"));
}

TEST_CASE("A condition is completed and judged as it is typed, and its flag can be flipped") {
    EditorFixture editor(drawnDungeon({"S.*...G"}));
    editor.keys("Ctrl+Shift+9");
    editor.drag({{4, 0}});
    auto& line = editor.find<QLineEdit>("condition");
    const auto& fault = editor.find<QLabel>("condition-fault");
    line.setFocus();
    REQUIRE(QTest::qWaitFor([&] { return line.hasFocus(); }));
    line.selectAll();
    QTest::keyClicks(&line, "not ");
    CHECK(fault.text() == "Expected a name at the end.");
    QTest::keyClicks(&line, "re");
    CHECK(fault.text() == "No item or switch provides re.");
    QTest::keyClick(editor.find<QCompleter>("condition-words").popup(), Qt::Key_Return);
    CHECK(line.text() == "not red");
    CHECK(fault.text() == "");
    QTest::keyClick(&line, Qt::Key_Return);
    CHECK(editor.map().entities.at("gate").when() == "not red");

    const auto isShownOpen = [&] {
        return gatesOpenWith(editor.model().shownNames(), editor.map().entities)(2);
    };
    QTreeWidgetItem* red = editor.find<QTreeWidget>("flags").topLevelItem(0);
    CHECK(isShownOpen());
    red->setCheckState(1, Qt::Checked);
    CHECK_FALSE(isShownOpen());
    editor.find<QCheckBox>("save-and-quit").click();
    red->setCheckState(2, Qt::Checked);
    CHECK(editor.map().settings.saveAndQuit == SaveAndQuit{true, {"red"}});
}
