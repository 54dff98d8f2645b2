#include "formats/io/files.h"
#include "formats/maps/kiln_json.h"
#include "formats/maps/map_format.h"
#include "tests/editor/ui/rig.h"
#include "tests/support/maps.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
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
    Rig rig(smallWorld());
    rig.answerWith("OK");
    rig.window().files().open(rig.scratch().write("bad.txt", "###\n#.\n###\n"));
    CHECK(rig.lastMessage().contains("bad.txt:2"));
    CHECK(rig.map() == smallWorld());
}

TEST_CASE("New gives a playable world, after asking about edits") {
    Rig rig(smallWorld());
    rig.drag({{5, 5}});
    const Map edited = rig.map();
    rig.answerWith("Create");
    rig.answerWith("Save");
    rig.keys("Ctrl+N");
    CHECK(loadMap(rig.scratch() / "map.kiln.json") == edited);
    CHECK(rig.map().profile == kTankCombat);
    CHECK(countFindings(rig.model().baked().findings()).errors == 0);
}

TEST_CASE("Closing asks about edits, and a failed save keeps them") {
    Rig rig(smallWorld());
    rig.drag({{5, 5}});
    rig.answerWith("Cancel");
    CHECK_FALSE(rig.window().close());

    std::filesystem::remove(rig.scratch() / "map.kiln.json");
    std::filesystem::create_directories(rig.scratch() / "map.kiln.json/in-the-way");
    rig.answerWith("Save");
    rig.answerWith("OK");
    CHECK_FALSE(rig.window().close());
    CHECK(rig.lastMessage().contains("was not saved"));
    CHECK(rig.window().isWindowModified());
}

TEST_CASE("Paint, save, undo and save gives the first bytes") {
    Rig rig(smallWorld());
    const std::string first = readFile(rig.scratch() / "map.kiln.json").bytes;
    rig.drag({{5, 5}});
    rig.keys("Ctrl+S");
    CHECK_FALSE(fileHolds(rig.scratch() / "map.kiln.json", first));
    rig.keys("Ctrl+Z");
    rig.keys("Ctrl+S");
    CHECK(fileHolds(rig.scratch() / "map.kiln.json", first));
}

TEST_CASE("A file that changes on disk is reloaded, or asked about if there are edits") {
    Rig rig(smallWorld());
    saveMap(smallWorld(2), rig.scratch() / "map.kiln.json");
    CHECK(QTest::qWaitFor([&] { return rig.map() == smallWorld(2); }, 20000));

    rig.drag({{5, 5}});
    const Map edited = rig.map();
    rig.answerWith("Keep");
    saveMap(smallWorld(3), rig.scratch() / "map.kiln.json");
    REQUIRE(rig.awaitDialogs());
    CHECK(rig.map() == edited);
}

TEST_CASE("A dropped file is opened, and listed as recent") {
    Rig rig;
    const std::string path = rig.scratch() / "dropped.kiln.json";
    saveMap(smallWorld(), path);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(qt(path))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&rig.window(), &enter);
    QApplication::sendEvent(&rig.window(), &drop);
    CHECK(QTest::qWaitFor([&] { return rig.map() == smallWorld(); }, 20000));
    CHECK(MapFiles::recentFiles().value(0) == qt(path));
}

TEST_CASE("The editor bakes the same bytes as the command line") {
    Rig rig(smallWorld());
    rig.onDialog([](QDialog& dialog) {
        buttonIn(dialog, "Bake").click();
        CHECK(dialog.findChild<QPlainTextEdit*>("report")->toPlainText().contains("wrote map_data.c"));
        buttonIn(dialog, "Close").click();
    });
    rig.keys("Ctrl+B");
    REQUIRE(mapkilnCommand({"bake", rig.scratch() / "map.kiln.json", "-o", rig.scratch() / "cli"}).status ==
            0);
    CHECK(fileHolds(rig.scratch() / "baked/map_data.c", readFile(rig.scratch() / "cli/map_data.c").bytes));
}

// Run as a process of its own by the test below, which kills it.
TEST_CASE("An editor with edits, waiting to be killed", "[.victim]") {
    const QByteArray sharedData = qgetenv("XDG_DATA_HOME");
    Rig rig(smallWorld());
    qputenv("XDG_DATA_HOME", sharedData);
    MainWindow window;
    window.files().open(sharedData.toStdString() + "/victim.kiln.json");
    window.model().edit("Paint", changing({5, 5}, Tile::Wall));
    QTest::qWait(120000);
    FAIL("It was not killed");
}

TEST_CASE("Edits are recovered after the editor is killed, and not while it lives") {
    Rig rig;
    const std::string path = rig.scratch().write("data/victim.kiln.json", writeKilnJson(smallWorld()));
    QProcess victim;
    victim.start(
        "env", {"TMPDIR=" + qt(rig.scratch() / ""), QFileInfo("/proc/self/exe").symLinkTarget(), "[victim]"});
    const QDir copies(qt(rig.scratch() / "data/mapkiln/mapkiln-editor/recovery"), "*.kiln.json");
    REQUIRE(QTest::qWaitFor([&] { return !QDir(copies.path()).entryList(copies.nameFilters()).isEmpty(); },
                            60000));
    CHECK_FALSE(rig.window().recovery().offer());

    victim.kill();
    victim.waitForFinished();
    saveMap(walled(smallWorld(), {6, 5}), path);
    rig.answerWith("Recover");
    CHECK(rig.window().recovery().offer());
    CHECK(rig.map().terrain.isWall({5, 5}));
    CHECK(rig.model().document().path().filename() == "victim.kiln.json");
    CHECK(rig.window().isWindowModified());

    // The file changed while no editor was running.
    rig.answerWith("Merge and Save");
    CHECK(rig.window().files().save());
    CHECK(loadMap(path) == walled(walled(smallWorld(), {6, 5}), {5, 5}));
}

TEST_CASE("A screenshot saves the window with or without OpenGL, and refuses a bad map") {
    const Rig rig;
    const QString out = qt(rig.scratch() / "shot.png");
    for (const char* setting : {"WITH=opengl", "QT_XCB_GL_INTEGRATION=none", "QT_QPA_PLATFORM=offscreen"}) {
        CAPTURE(setting);
        QFile::remove(out);
        CHECK(runEditorProgram({"--screenshot", out}, {setting}) == 0);
        CHECK(QImage(out).width() >= 640);
    }
    QByteArray errors;
    CHECK(runEditorProgram({qt(rig.scratch().write("bad.txt", "###\n#.\n")), "--screenshot", out}, {},
                           &errors) == 2);
    CHECK(errors.contains("bad.txt:2"));
}

TEST_CASE("The import dialog follows the choices, and the imported file is never saved over") {
    Rig rig;
    const std::string path = rig.scratch().write(
        "a.tmx", R"(<map><layer name="Floor" width="2" height="1"><data encoding="csv">1,1</data></layer>
<layer name="Things" width="2" height="1"><data encoding="csv">7,3</data></layer></map>)");
    rig.onDialog([](QDialog& dialog) {
        QTest::keyClick(dialog.findChild<QComboBox*>("layer"), Qt::Key_Down);
        QTest::keyClicks(dialog.findChild<QLineEdit*>("walls"), "3-");
        CHECK_FALSE(buttonIn(dialog, "Import").isEnabled());
        QTest::keyClicks(dialog.findChild<QLineEdit*>("walls"), "4");
        QTest::mouseClick(&buttonIn(dialog, "Import"), Qt::LeftButton);
    });
    rig.window().files().open(path);
    CHECK(rowsOf(rig.map().terrain.copy({{0, 0}, {2, 1}}))[0] == ".#");
    CHECK(rig.model().document().path().empty());
}

TEST_CASE("The layout is remembered") {
    Rig rig;
    rig.find<QWidget>("history-dock").close();
    REQUIRE(rig.window().close());
    MainWindow next;
    next.restoreLayout();
    next.show();
    CHECK_FALSE(next.findChild<QWidget*>("history-dock")->isVisible());
    CHECK(next.findChild<QWidget*>("minimap-dock")->isVisible());
}
