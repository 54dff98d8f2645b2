#include "formats/io/png.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/sources.h"

#include <QDialog>
#include <QListWidget>
#include <QTest>
#include <QToolButton>

#include <array>
#include <string>

using namespace mapkiln;

namespace {

/// Tile 0 is green. Tile 1 has a red west half and a blue east half. The margin and spacing are white.
void writeSheet(const TempFolder& scratch) {
    Picture sheet({36, 36}, Colour::hex(0xFFFFFF));
    for (const Cell at : CellRect{{0, 0}, {16, 16}}) {
        sheet[at + Offset{1, 1}] = Colour::hex(0x00FF00);
        sheet[at + Offset{19, 1}] = Colour::hex(at.x < 8 ? 0xFF0000 : 0x0000FF);
    }
    scratch.write("tiles.png", writePng(sheet));
}

std::string worldLayer(const std::string& tiles) {
    return tmxOf({4, 1}, csvLayerOf("World", {4, 1}, tiles));
}

void openLinked(EditorFixture& editor, const std::string& name, const std::string& bytes) {
    REQUIRE(
        mapkilnCommand({"link", editor.scratch().write(name, bytes), "-o", editor.scratch() / "a.kiln.json"})
            .status == 0);
    editor.window().files().open(editor.scratch() / "a.kiln.json");
}

} // namespace

TEST_CASE("The game's tiles are drawn with their margins, spacing and flips, and follow the source") {
    EditorFixture editor;
    writeSheet(editor.scratch());
    openLinked(editor, "a.tmx", worldLayer("1,2,2147483650,536870914"));
    const auto art = [&] { return editor.model().tileArt(editor.map().geometry().cells()).image; };
    REQUIRE(QTest::qWaitFor([&] { return !art().isNull(); }));
    const auto colourAt = [&](int x, int y) { return art().pixel(x, y) & 0xFFFFFFU; };
    CHECK(colourAt(0, 0) == 0x00FF00);
    CHECK(colourAt(15, 15) == 0x00FF00);
    CHECK(colourAt(16, 0) == 0xFF0000);
    CHECK(colourAt(31, 15) == 0x0000FF);
    CHECK(colourAt(32, 0) == 0x0000FF);
    CHECK(colourAt(47, 15) == 0xFF0000);
    CHECK(colourAt(63, 0) == 0xFF0000);
    CHECK(colourAt(48, 15) == 0x0000FF);

    editor.scratch().write("a.tmx", worldLayer("1,1,2,2"));
    REQUIRE(QTest::qWaitFor([&] {
        return editor.map().terrain.isOpen({1, 0}) && colourAt(16, 0) == 0x00FF00;
    }));
    CHECK_FALSE(editor.model().document().isModified());
}

TEST_CASE("Unsaved work on a linked map survives a level being added, with no question") {
    EditorFixture editor;
    const LdtkLevel hall{"Hall", {0, 0}, {"..#."}};
    openLinked(editor, "a.ldtk", ldtkOf({hall}));
    editor.model().edit("Protect",
                        Patch::filling(editor.map(), MapLayer::Protection, std::array{Cell{2, 0}}, 1));
    editor.scratch().write("a.ldtk", ldtkOf({{"West", {-2, 0}, {".."}}, hall}));
    REQUIRE(QTest::qWaitFor([&] { return editor.map().geometry().oneSpace == Size{6, 1}; }));
    CHECK(editor.map().protection[{4, 0}] == 1);
    REQUIRE(editor.window().files().save());
    CHECK(loadMap(editor.scratch() / "a.kiln.json").protection[{4, 0}] == 1);
}

TEST_CASE("Saving a linked map writes its walls to the source, after asking") {
    EditorFixture editor;
    openLinked(editor, "a.tmx", worldLayer("1,1,2,1"));
    editor.model().edit("Open", changing({2, 0}, Tile::Open));
    editor.answerWith("Cancel");
    CHECK_FALSE(editor.window().files().save());
    CHECK_THROWS_AS(editor.model().workspace().editDocument().saveAs(editor.scratch() / "b.kiln.json"),
                    FileError);

    SECTION("Write") {
        editor.answerWith("Write to Source");
        REQUIRE(editor.window().files().save());
        CHECK(readFile(editor.scratch() / "a.tmx").bytes == worldLayer("1,1,1,1"));
        CHECK(editor.map().settings.link);
        CHECK(!editor.model().document().isModified());
    }
    SECTION("Unlink") {
        editor.answerWith("Unlink");
        REQUIRE(editor.window().files().save());
        CHECK(readFile(editor.scratch() / "a.tmx").bytes == worldLayer("1,1,2,1"));
        CHECK(loadMap(editor.scratch() / "a.kiln.json").terrain.isOpen({2, 0}));
    }
    SECTION("Recover after the source has changed too") {
        const Autosave copy(editor.scratch() / "copy");
        copy.write(editor.model().document().unsavedWork());
        editor.scratch().write("a.tmx", worldLayer("1,1,2,2"));
        Document recovered(editor.map());
        recovered.recover(copy.read());
        CHECK(rowsOf(recovered.map().unpaddedTiles()).front() == "...#");
        CHECK(recovered.map().settings.link);
        CHECK(recovered.hasWallEdits());
    }
}

TEST_CASE("The import dialog shows each tile with its count, to be ticked, and can link") {
    EditorFixture editor;
    writeSheet(editor.scratch());
    const std::string path = editor.scratch().write("a.tmx", worldLayer("1,1,1,2"));
    editor.onDialog([](QDialog& dialog) {
        auto* values = dialog.findChild<QListWidget*>("values");
        REQUIRE(values->count() == 2);
        CHECK(values->item(0)->text() == "t:0  × 3");
        CHECK(!values->item(0)->icon().isNull());
        CHECK(values->item(1)->checkState() == Qt::Checked);
        values->item(0)->setCheckState(Qt::Checked);
        values->item(1)->setCheckState(Qt::Unchecked);
        QTest::mouseClick(&buttonIn(dialog, "Link"), Qt::LeftButton);
    });
    editor.chooseFile(editor.scratch() / "game.kiln.json");
    editor.window().files().open(path);
    CHECK(rowsOf(editor.map().unpaddedTiles()).front() == "###.");
    CHECK_THAT(readFile(editor.scratch() / "game.kiln.json").bytes, Contains(R"("walls": "t:0")"));
    CHECK(editor.find<QToolButton>("notes").text() == "1 note");
}
