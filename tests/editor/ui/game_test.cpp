#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/stand_in_game.h"

#include <QLineEdit>
#include <QPlainTextEdit>

using namespace mapkiln;

namespace {

void chooseGame(EditorFixture& editor, const StandInGame& game, const QString& command) {
    editor.onDialog([&game, command](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("game-folder")->setText(qt(game.root()));
        dialog.findChild<QLineEdit*>("game-command")->setText(command);
        QTest::mouseClick(&buttonIn(dialog, "OK"), Qt::LeftButton);
    });
}

std::string statusAfterBuild(EditorFixture& editor) {
    const auto& status = editor.find<QLabel>("game-status");
    CHECK(QTest::qWaitFor([&] { return !status.text().startsWith("Building"); }, 60'000));
    return status.text().toStdString();
}

} // namespace

TEST_CASE("Run in the Game saves, sets up, ships and builds, and asks nothing the second time") {
    const StandInGame game(StandIn::Small);
    const auto before = game.contents();
    EditorFixture editor(generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
    chooseGame(editor, game, "./build.sh && ../program");
    editor.answerWith("Cancel");
    editor.keys("Ctrl+Shift+B");
    CHECK(statusAfterBuild(editor) == "Cancelled. Nothing was shipped.");
    CHECK(game.contents() == before);

    editor.answerWith("Make the Edits");
    editor.keys("Ctrl+Shift+B");
    CHECK(statusAfterBuild(editor) == "The game is built.");
    const auto& output = editor.find<QPlainTextEdit>("game-output");
    CHECK_THAT(output.toPlainText().toStdString(), Contains("Linked\nwalls FFFFF"));

    editor.model().edit("Open", changing({1, 0}, Tile::Open));
    editor.keys("Ctrl+Shift+B");
    CHECK(statusAfterBuild(editor) == "The game is built.");
    CHECK_THAT(output.toPlainText().toStdString(), Contains("walls FFFFD"));
    const std::string saved = readFile(editor.scratch() / "map.kiln.json").bytes;
    CHECK_THAT(saved, Contains("#.##################"));
    CHECK_THAT(saved, !Contains("build.sh"));
}

TEST_CASE("A game's build that fails says so, and one that hangs can be stopped") {
    const StandInGame game(StandIn::Small);
    EditorFixture editor(generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
    chooseGame(editor, game, "test -e again && sleep 600; touch again; echo '<b>broken'; exit 3");
    editor.answerWith("Make the Edits");
    editor.keys("Ctrl+Shift+B");
    CHECK(statusAfterBuild(editor) == "The build failed, with exit status 3.");
    CHECK_THAT(editor.find<QPlainTextEdit>("game-output").toPlainText().toStdString(),
               Contains("\n<b>broken"));
    editor.keys("Ctrl+Shift+B");
    QTest::mouseClick(&buttonIn(editor.window(), "Stop"), Qt::LeftButton);
    CHECK(statusAfterBuild(editor) == "The build was stopped.");
}
