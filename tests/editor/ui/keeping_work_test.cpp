#include "editor/ui/application.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/dungeons.h"

#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSpinBox>
#include <QStatusBar>

#include <atomic>

using namespace mapkiln;

namespace {

void focusOn(QWidget& field) {
    for (QWidget* holder = &field; holder != nullptr; holder = holder->parentWidget()) {
        if (qobject_cast<QDockWidget*>(holder) != nullptr) {
            holder->raise();
        }
    }
    giveKeysTo(*field.window());
    field.setFocus();
    REQUIRE(QTest::qWaitFor([&] { return field.hasFocus(); }));
}

void typeOver(QAbstractSpinBox& field, const QString& text) {
    focusOn(field);
    field.selectAll();
    QTest::keyClicks(&field, text);
}

std::string statusOf(EditorFixture& editor) {
    return editor.window().statusBar()->currentMessage().toStdString();
}

std::string labelText(EditorFixture& editor, const QString& name) {
    return editor.find<QLabel>(name).text().toStdString();
}

void awaitJobs(EditorFixture& editor) {
    REQUIRE(QTest::qWaitFor([&] { return !editor.model().document().awaitsJobs(); }, 20'000));
}

QStringList recoveryCopies(const EditorFixture& editor) {
    const QDir folder(qt(editor.scratch() / "data/mapkiln/mapkiln-editor/recovery"));
    return folder.entryList({"*.kiln.json"}).replaceInStrings(QRegularExpression("^"), folder.path() + "/");
}

} // namespace

TEST_CASE("Closing the window asks about text that is still being typed, in a floated panel too") {
    const bool floats = GENERATE(false, true);
    EditorFixture editor(drawnDungeon({"S....", "....."}));
    editor.keys("Ctrl+8");
    editor.drag({{3, 1}});
    REQUIRE(editor.window().files().save());
    editor.find<QDockWidget>("entity-dock").setFloating(floats);
    auto& text = editor.find<QLineEdit>("entity-text");
    focusOn(text);
    QTest::keyClicks(&text, "boss");
    editor.answerWith("Save");
    CHECK(editor.window().close());
    CHECK(loadMap(editor.scratch() / "map.kiln.json").entities.at("note")[kTextField] == FieldValue("boss"));
}

TEST_CASE("Every file action applies a number that is being typed before it asks anything") {
    EditorFixture editor(drawnDungeon({"S....", "....."}));
    int typed = 100;
    for (const std::string action :
         {"new", "open", "import", "save-as", "export", "write-back", "bake", "quit"}) {
        INFO(action);
        typeOver(editor.find<QSpinBox>("high_percent"), QString::number(++typed));
        // A dialog takes the focus, which applies the text too, but only after the action has read the map.
        bool wasAppliedFirst = false;
        const QObject scope;
        QObject::connect(&editor.model(), &EditorModel::settingsChanged, &scope,
                         [&] { wasAppliedFirst = QApplication::activeModalWidget() == nullptr; });
        if (action != "write-back") {
            editor.onDialog([](QDialog& dialog) { dialog.reject(); });
        }
        editor.find<QAction>(qt(action)).trigger();
        CHECK(wasAppliedFirst);
        CHECK(editor.map().settings.highGround.percent == typed);
    }
}

TEST_CASE("After Enter in a field, a key is a shortcut and leaves the value alone") {
    const bool floats = GENERATE(false, true);
    EditorFixture editor(drawnDungeon({"S....", "....."}));
    editor.find<QDockWidget>("setup-dock").setFloating(floats);
    auto& field = editor.find<QSpinBox>("high_from");
    typeOver(field, "7\r");
    QTest::keyClick(field.window()->windowHandle(), Qt::Key_2);
    CHECK(field.cleanText().toStdString() == "7");
    CHECK(editor.map().settings.highGround.from == 7);
    REQUIRE(editor.model().overlay() != nullptr);
    CHECK(editor.model().overlay()->title == "Regions");
}

TEST_CASE("Every number field of the window says why it refuses a value") {
    EditorFixture editor;
    const QList<QAbstractSpinBox*> fields = editor.window().findChildren<QAbstractSpinBox*>();
    REQUIRE(fields.size() > 10);
    for (QAbstractSpinBox* field : fields) {
        field->parentWidget()->setEnabled(true);
        field->setEnabled(true);
        for (const std::string typed : {"99999999", "-99999", "x"}) {
            INFO(field->objectName().toStdString());
            const QString before = field->text();
            editor.window().statusBar()->clearMessage();
            field->selectAll();
            QTest::keyClicks(field, qt(typed) + "\r");
            CHECK_THAT(statusOf(editor), StartsWith("Not changed: “" + typed + "” is not a"));
            CHECK(field->text().toStdString() == before.toStdString());
        }
    }
    typeOver(editor.find<QSpinBox>("high_percent"), "99\t");
    CHECK(statusOf(editor) == "Not changed: “99” is not a number from 100 to 200.");
}

TEST_CASE("A proof that throws is reported once, shows no stale verdict, and leaves the map savable") {
    std::atomic<int> tries = 0;
    EditorFixture editor(drawnDungeon({"S.k.D.G", "#.#####"}));
    awaitJobs(editor);
    REQUIRE_THAT(labelText(editor, "verdict"), Contains("has no soft lock"));
    editor.model().workspace().editDocument().setProver([&](const Map& map, const Progress& progress) {
        return ++tries == 1 ? throw std::bad_alloc() : Reach(map, progress);
    });
    editor.model().edit("Paint", changing({1, 1}, Tile::Wall));
    awaitJobs(editor);
    for (int poll = 0; poll < 3; ++poll) {
        editor.model().workspace().pollJobs();
        QTest::qWait(30);
    }
    CHECK(tries == 1);
    CHECK(labelText(editor, "verdict") == "Unproved. The proof failed: out of memory.");
    CHECK(labelText(editor, "problem-count") == "Not fully checked");
    CHECK(editor.model().baked().reach().proof() == nullptr);
    CHECK(editor.window().files().save());
    CHECK(loadMap(editor.scratch() / "map.kiln.json") == editor.map());

    editor.model().edit("Erase", changing({1, 1}, Tile::Open));
    awaitJobs(editor);
    CHECK_THAT(labelText(editor, "verdict"), Contains("has no soft lock"));
    CHECK(editor.find<QLabel>("job-failures").isHidden());
}

TEST_CASE("An L2 bake that throws is reported, and is tried again only after an edit") {
    std::atomic<int> tries = 0;
    EditorFixture editor;
    Document& document = editor.model().workspace().editDocument();
    document.setL2Bake([&](const std::shared_ptr<const EdgeGraph>& graph, const Progress& progress) {
        return ++tries == 1 ? throw std::runtime_error("no thread") : WorldTable::bake(graph, {}, progress);
    });
    document.replace(generateMap(kRooms, {{16, 14}, {9, 7}, true}, 1));
    awaitJobs(editor);
    for (int poll = 0; poll < 3; ++poll) {
        document.pollJobs();
        QTest::qWait(30);
    }
    CHECK(tries == 1);
    CHECK(labelText(editor, "rebake") == "Baking routes between screens failed");
    CHECK(labelText(editor, "problem-count") == "Not fully checked");
    CHECK_THAT(labelText(editor, "job-failures"), Contains("failed: no thread"));

    document.edit("Paint", changing(document.baked().tables().edgePoints()[0].cell, Tile::Wall));
    awaitJobs(editor);
    CHECK(document.baked().tables().l2() != nullptr);
    CHECK(editor.find<QLabel>("job-failures").isHidden());
}

TEST_CASE("An exception from a handler is reported once, and the edits are copied at once") {
    EditorFixture editor(drawnDungeon({"S....", "....."}));
    static_cast<Application*>(QApplication::instance())->reportExceptionsTo(editor.window().recovery());
    editor.model().edit("Paint", changing({2, 1}, Tile::Wall));
    QTimer failing;
    int failures = 0;
    QObject::connect(&failing, &QTimer::timeout, [&] {
        ++failures;
        throw std::bad_alloc();
    });
    failing.setSingleShot(true);
    failing.start(0);
    REQUIRE(QTest::qWaitFor([&] { return failures == 1; }));
    REQUIRE(recoveryCopies(editor).size() == 1);
    CHECK(loadMap(pathFromQString(recoveryCopies(editor).front())).terrain == editor.map().terrain);

    editor.answerWith("OK");
    REQUIRE(editor.awaitDialogs());
    CHECK_THAT(editor.lastMessage().toStdString(), StartsWith("The last action failed: out of memory."));
    failing.start(0);
    REQUIRE(QTest::qWaitFor([&] { return failures == 2; }));
    QTest::qWait(50);
    CHECK(QApplication::activeModalWidget() == nullptr);
    CHECK(editor.window().files().save());
}

TEST_CASE("The recovery copy outlives an editor that is unwinding, but not one that the user closed") {
    EditorFixture editor;
    const auto paintIn = [](MainWindow& window) {
        window.model().workspace().editDocument().replace(drawnDungeon({"S....", "....."}));
        window.model().edit("Paint", changing({2, 1}, Tile::Wall));
    };
    const auto unwind = [&] {
        MainWindow window;
        paintIn(window);
        throw std::bad_alloc();
    };
    CHECK_THROWS_AS(unwind(), std::bad_alloc);
    {
        MainWindow window;
        window.show();
        editor.answerWith("Recover");
        REQUIRE(window.recovery().offer());
        CHECK(window.model().map().terrain.isWall({2, 1}));
        CHECK(recoveryCopies(editor).size() == 1);
        editor.onDialog([](QDialog& dialog) {
            dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)->click();
        });
        CHECK(window.close());
    }
    CHECK_THAT(recoveryCopies(editor), IsEmpty());
}
