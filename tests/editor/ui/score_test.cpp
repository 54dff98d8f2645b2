#include "editor/ui/score/batch_runner.h"
#include "tests/editor/ui/editor_fixture.h"

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QScrollArea>
#include <QSpinBox>
#include <QTableWidget>
#include <QTreeWidget>

using namespace mapkiln;

namespace {

enum class ScorePage { Batch, Targets, Figures };

QWidget& showScorePage(EditorFixture& editor, ScorePage page) {
    editor.find<QDockWidget>("score-dock").raise();
    auto& pages = editor.find<QTabWidget>("score-pages");
    pages.setCurrentIndex(static_cast<int>(page));
    QApplication::processEvents();
    return *pages.currentWidget();
}

std::string targetRow(EditorFixture& editor, int row) {
    return editor.find<QTreeWidget>("targets").topLevelItem(row)->text(0).toStdString();
}

} // namespace

TEST_CASE("A target is added in a dialog, missed at once, and met by moving nests") {
    Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
    map.entities.at(startId(3)).cell() = map.nests()[30];
    EditorFixture editor(map);
    QWidget& page = showScorePage(editor, ScorePage::Targets);
    editor.onDialog([](QDialog& dialog) { buttonIn(dialog, "Add").click(); });
    buttonIn(page, "Add").click();
    CHECK_THAT(targetRow(editor, 0), Contains("nearest 3 nests") && Contains("Missed: start 0 has"));
    CHECK_THAT(editor.problems(), Includes(QString("target-missed")));

    buttonIn(page, "Move Nests").click();
    buttonIn(editor.find<Canvas>(), "Apply").click();
    CHECK_THAT(targetRow(editor, 0), Contains("Met: "));
    CHECK_THAT(editor.problems(), !Includes(QString("target-missed")));

    buttonIn(page, "Remove").click();
    CHECK_THAT(editor.map().settings.design.targets, IsEmpty());
    editor.model().workspace().editDocument().undo();
    CHECK_THAT(targetRow(editor, 0), Contains("Met: "));
}

TEST_CASE("A played target waits for a batch, and its verdict goes stale with an edit") {
    EditorFixture editor(generateBareMap(kRooms, kRooms.geometry, 1));
    editor.find<QSpinBox>("batch-seconds").setValue(5);
    QWidget& page = showScorePage(editor, ScorePage::Targets);
    editor.onDialog([](QDialog& dialog) {
        dialog.findChild<QComboBox*>("target-figure")->setCurrentText("Jams (played)");
        buttonIn(dialog, "Add").click();
    });
    buttonIn(page, "Add").click();
    CHECK_THAT(targetRow(editor, 0), StartsWith("Jams: none") && EndsWith("Run a batch to judge it."));

    buttonIn(page, "Run a Batch").click();
    REQUIRE(QTest::qWaitFor([&] { return editor.model().showsHeat(); }, 60'000));
    CHECK_THAT(targetRow(editor, 0), EndsWith("Met: the world has 0"));
    editor.model().edit("Wall", changing({2, 2}, Tile::Wall));
    CHECK_THAT(targetRow(editor, 0), Contains("Met before the last edit"));
}

TEST_CASE("The exact figures follow an edit") {
    Map map = drawnMap({".......", ".#####.", "......."}, {7, 3});
    assignStarts(map.entities, std::vector<Start>{{{0, 0}}});
    map.settings.design.districts[1] = {"Keep", {}};
    map.setValue(MapLayer::Districts, {6, 0}, 1);
    EditorFixture editor(map);
    showScorePage(editor, ScorePage::Figures);
    const auto showsSteps = [&table = editor.find<QTableWidget>("figures")](const QString& steps) {
        return QTest::qWaitFor(
            [&] { return table.item(0, 1) != nullptr && table.item(0, 1)->text() == steps; }, 30'000);
    };
    CHECK(showsSteps("6"));
    editor.model().edit("Wall", changing({3, 0}, Tile::Wall));
    CHECK(showsSteps("10"));
}

TEST_CASE("A baseline comes back in a new window until it is dropped, and a report is saved") {
    EditorFixture editor;
    const std::string path = editor.scratch() / "a.kiln.json";
    const Map map = generateBareMap(kRooms, kRooms.geometry, 1);
    saveMap(map, path);
    const auto baselineOfNewWindow = [&] {
        MainWindow other;
        other.files().open(path);
        return other.findChild<BatchRunner*>()->baseline().map();
    };
    editor.window().files().open(path);
    QWidget& page = showScorePage(editor, ScorePage::Batch);
    buttonIn(page, "Keep as Baseline").click();
    editor.model().edit("Wall", changing({2, 2}, Tile::Wall));
    REQUIRE(editor.window().files().save());
    CHECK(baselineOfNewWindow() == map);

    editor.find<QSpinBox>("batch-seconds").setValue(5);
    buttonIn(page, "Run a Batch").click();
    REQUIRE(QTest::qWaitFor([&] { return editor.model().showsHeat(); }, 60'000));
    editor.chooseFile(editor.scratch() / "report.html");
    buttonIn(page, "Save").click();
    CHECK_THAT(readFile(editor.scratch() / "report.html").bytes, Contains("Changes from the baseline"));

    buttonIn(page, "Drop the Baseline").click();
    CHECK(baselineOfNewWindow() == std::nullopt);
}

TEST_CASE("A small window shows at least eight rows of a batch") {
    EditorFixture editor;
    editor.window().resize(1366, 740);
    REQUIRE(QTest::qWaitFor([&] { return editor.window().height() == 740; }, 30'000));
    const QWidget& page = showScorePage(editor, ScorePage::Batch);
    CHECK(page.findChild<QScrollArea*>()->height() >= 8 * page.fontMetrics().height());
}
