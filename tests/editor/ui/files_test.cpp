#include "formats/io/files.h"
#include "formats/maps/map_format.h"
#include "formats/native/kiln_json.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/maps.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>

using namespace mapkiln;

namespace {

Map smallWorld(Seed seed = 1) {
    return generateBareMap(kRooms, kRooms.geometry, seed);
}

int runEditorProgram(const QStringList& arguments, const QStringList& settings = {},
                     QByteArray* errors = nullptr) {
    QProcess editor;
    editor.start("env", settings + QStringList{MAPKILN_EDITOR} + arguments);
    REQUIRE(editor.waitForFinished(120000));
    REQUIRE(editor.exitStatus() == QProcess::NormalExit);
    if (errors != nullptr) {
        *errors = editor.readAllStandardError();
    }
    return editor.exitCode();
}

} // namespace

TEST_CASE("A malformed map is named in a dialog, and changes nothing") {
    EditorFixture editor(smallWorld());
    editor.answerWith("OK");
    editor.window().files().open(editor.scratch().write("bad.txt", "###\n#.\n###\n"));
    CHECK_THAT(editor.lastMessage().toStdString(), Contains("bad.txt:2"));
    CHECK(editor.map() == smallWorld());
}

TEST_CASE("New gives a playable world, after asking about edits") {
    EditorFixture editor(smallWorld());
    editor.drag({{5, 5}});
    const Map edited = editor.map();
    editor.answerWith("Create");
    editor.answerWith("Save");
    editor.keys("Ctrl+N");
    CHECK(loadMap(editor.scratch() / "map.kiln.json") == edited);
    CHECK(editor.map().profile == kTankCombat);
    CHECK(countFindings(editor.model().baked().findings()).errors == 0);
}

TEST_CASE("Closing asks about edits, and a failed save keeps them") {
    EditorFixture editor(smallWorld());
    editor.drag({{5, 5}});
    editor.answerWith("Cancel");
    CHECK_FALSE(editor.window().close());

    std::filesystem::remove(editor.scratch() / "map.kiln.json");
    std::filesystem::create_directories(editor.scratch() / "map.kiln.json/in-the-way");
    editor.answerWith("Save");
    editor.answerWith("OK");
    CHECK_FALSE(editor.window().close());
    CHECK_THAT(editor.lastMessage().toStdString(), Contains("was not saved"));
    CHECK(editor.window().isWindowModified());
}

TEST_CASE("Paint, save, undo and save gives the first bytes") {
    EditorFixture editor(smallWorld());
    const std::string first = readFile(editor.scratch() / "map.kiln.json").bytes;
    editor.drag({{5, 5}});
    editor.keys("Ctrl+S");
    CHECK(contentsOf(editor.scratch() / "map.kiln.json") != first);
    editor.keys("Ctrl+Z");
    editor.keys("Ctrl+S");
    CHECK(contentsOf(editor.scratch() / "map.kiln.json") == first);
}

TEST_CASE("A file that changes on disk is reloaded, or asked about if there are edits") {
    EditorFixture editor(smallWorld());
    saveMap(smallWorld(2), editor.scratch() / "map.kiln.json");
    CHECK(QTest::qWaitFor([&] { return editor.map() == smallWorld(2); }, 20000));

    editor.drag({{5, 5}});
    const Map edited = editor.map();
    editor.answerWith("Keep");
    saveMap(smallWorld(3), editor.scratch() / "map.kiln.json");
    REQUIRE(editor.awaitDialogs());
    CHECK(editor.map() == edited);
}

TEST_CASE("A dropped file is opened, and listed as recent") {
    EditorFixture editor;
    const std::string path = editor.scratch() / "dropped.kiln.json";
    saveMap(smallWorld(), path);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(qt(path))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&editor.window(), &enter);
    QApplication::sendEvent(&editor.window(), &drop);
    CHECK(QTest::qWaitFor([&] { return editor.map() == smallWorld(); }, 20000));
    CHECK(MapFiles::recentFiles().value(0) == qt(path));
}

TEST_CASE("The editor bakes the same bytes as the command line") {
    EditorFixture editor(smallWorld());
    editor.onDialog([](QDialog& dialog) {
        buttonIn(dialog, "Bake").click();
        CHECK_THAT(dialog.findChild<QPlainTextEdit*>("report")->toPlainText().toStdString(),
                   Contains("wrote map_data.c"));
        buttonIn(dialog, "Close").click();
    });
    editor.keys("Ctrl+B");
    REQUIRE(
        mapkilnCommand({"bake", editor.scratch() / "map.kiln.json", "-o", editor.scratch() / "cli"}).status ==
        0);
    CHECK(contentsOf(editor.scratch() / "baked/map_data.c") ==
          readFile(editor.scratch() / "cli/map_data.c").bytes);
}

// Run as a process of its own by the test below, which kills it.
TEST_CASE("An editor with edits, waiting to be killed", "[.victim]") {
    const QByteArray sharedData = qgetenv("XDG_DATA_HOME");
    EditorFixture editor(smallWorld());
    qputenv("XDG_DATA_HOME", sharedData);
    MainWindow window;
    window.files().open(sharedData.toStdString() + "/victim.kiln.json");
    window.model().edit("Paint", changing({5, 5}, Tile::Wall));
    QTest::qWait(120000);
    FAIL("It was not killed");
}

TEST_CASE("Edits are recovered after the editor is killed, and not while it lives") {
    EditorFixture editor;
    const std::string path = editor.scratch().write("data/victim.kiln.json", writeKilnJson(smallWorld()));
    QProcess victim;
    victim.start("env", {"TMPDIR=" + qt(editor.scratch() / ""), QFileInfo("/proc/self/exe").symLinkTarget(),
                         "[victim]"});
    // The base is written last.
    const QDir copies(qt(editor.scratch() / "data/mapkiln/mapkiln-editor/recovery"), "*.base");
    REQUIRE(QTest::qWaitFor([&] { return !QDir(copies.path()).entryList(copies.nameFilters()).isEmpty(); },
                            60000));
    CHECK_FALSE(editor.window().recovery().offer());

    victim.kill();
    victim.waitForFinished();
    saveMap(walled(smallWorld(), {6, 5}), path);
    editor.answerWith("Recover");
    CHECK(editor.window().recovery().offer());
    CHECK(editor.map().terrain.isWall({5, 5}));
    CHECK(editor.model().document().path().filename() == "victim.kiln.json");
    CHECK(editor.window().isWindowModified());

    // The file changed while no editor was running.
    editor.answerWith("Merge and Save");
    CHECK(editor.window().files().save());
    CHECK(loadMap(path) == walled(walled(smallWorld(), {6, 5}), {5, 5}));
}

TEST_CASE("The reload prompt does not open between an answer and the save that it allows") {
    EditorFixture editor;
    const std::string path = editor.scratch().write("a.kiln.json", writeKilnJson(smallWorld()));
    editor.window().files().open(path);
    editor.model().edit("Paint", changing({5, 5}, Tile::Wall));
    saveMap(walled(smallWorld(), {6, 5}), path);

    bool askedAgain = false;
    editor.onDialog([&](QDialog& dialog) {
        QTest::mouseClick(&buttonIn(dialog, "Merge and Save"), Qt::LeftButton);
        QTimer dismiss;
        QObject::connect(&dismiss, &QTimer::timeout, [&] {
            if (QWidget* another = QApplication::activeModalWidget()) {
                askedAgain = true;
                another->close();
            }
        });
        dismiss.start(20);
        QTest::qWait(1000);
    });
    CHECK(editor.window().files().save());
    CHECK_FALSE(askedAgain);
    CHECK(loadMap(path) == walled(walled(smallWorld(), {6, 5}), {5, 5}));
}

TEST_CASE("A screenshot saves the window with or without OpenGL, and refuses a bad map") {
    const EditorFixture editor;
    const QString out = qt(editor.scratch() / "shot.png");
    for (const char* setting : {"WITH=opengl", "QT_XCB_GL_INTEGRATION=none", "QT_QPA_PLATFORM=offscreen"}) {
        CAPTURE(setting);
        QFile::remove(out);
        CHECK(runEditorProgram({"--screenshot", out}, {setting}) == 0);
        CHECK(QImage(out).width() >= 640);
    }
    QByteArray errors;
    CHECK(runEditorProgram({qt(editor.scratch().write("bad.txt", "###\n#.\n")), "--screenshot", out}, {},
                           &errors) == 2);
    CHECK_THAT(errors.toStdString(), Contains("bad.txt:2"));
}

TEST_CASE("The import dialog follows the choices, and the imported file is never saved over") {
    EditorFixture editor;
    const std::string path = editor.scratch().write(
        "a.tmx", R"(<map><layer name="Floor" width="2" height="1"><data encoding="csv">1,1</data></layer>
<layer name="Things" width="2" height="1"><data encoding="csv">7,3</data></layer></map>)");
    editor.onDialog([](QDialog& dialog) {
        dialog.findChild<QListWidget*>("layers")->item(1)->setCheckState(Qt::Checked);
        QTest::keyClicks(dialog.findChild<QLineEdit*>("walls"), "3-");
        CHECK_FALSE(buttonIn(dialog, "Import").isEnabled());
        QTest::keyClicks(dialog.findChild<QLineEdit*>("walls"), "4");
        QTest::mouseClick(&buttonIn(dialog, "Import"), Qt::LeftButton);
    });
    editor.window().files().open(path);
    CHECK(rowsOf(editor.map().terrain.copy({{0, 0}, {2, 1}}))[0] == ".#");
    CHECK_THAT(editor.model().document().path(), IsEmpty());
}

TEST_CASE("The layout is remembered") {
    EditorFixture editor;
    editor.find<QWidget>("history-dock").close();
    REQUIRE(editor.window().close());
    MainWindow next;
    next.restoreLayout();
    next.show();
    CHECK_FALSE(next.findChild<QWidget*>("history-dock")->isVisible());
    CHECK(next.findChild<QWidget*>("minimap-dock")->isVisible());
}
