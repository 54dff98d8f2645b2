#include "bake/edits/generate/symmetric_world.h"
#include "bake/map/districts.h"
#include "editor/ui/canvas/design_marks.h"
#include "editor/ui/files/stamp_folder.h"
#include "tests/editor/ui/editor_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTreeView>

using namespace mapkiln;

namespace {

Map bareTown(Symmetry symmetry, DoorLayout doors = DoorLayout::Centred) {
    return newWorld(kTankCombat, kTankCombat.geometry, WorldContents::Bare, 1, doors, symmetry);
}

void trigger(EditorFixture& editor, const QString& action) {
    editor.find<QAction>(action).trigger();
}

QRgb colourShownAt(EditorFixture& editor, Cell cell) {
    auto& canvas = editor.find<Canvas>();
    return canvas.grab().toImage().pixel(
        qt(canvas.viewport().pixelOf({cell.x + 0.5, cell.y + 0.5})).toPoint());
}

int wallsChangedSince(const Map& before, EditorFixture& editor) {
    return static_cast<int>(Patch::between(before, editor.map()).walls().size());
}

void clickRow(QListWidget& list, int row) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

} // namespace

TEST_CASE("A new world's symmetry repeats strokes and menu edits, unless it is held off") {
    EditorFixture editor;
    editor.onDialog([](QDialog& dialog) {
        dialog.findChild<QComboBox*>("contents")->setCurrentText("Bare rooms");
        dialog.findChild<QComboBox*>("doors")->setCurrentIndex(1);
        dialog.findChild<QComboBox*>("symmetry")->setCurrentText("Mirror both ways");
        buttonIn(dialog, "Create").click();
    });
    trigger(editor, "new");
    CHECK(editor.find<QAbstractButton>("symmetry-button").text() == "Mirror both ways");
    CHECK(editor.find<QLabel>("problem-count").text() == "63 rooms to join");

    const Map sealed = editor.map();
    editor.drag({{3, 3}});
    CHECK(wallsChangedSince(sealed, editor) == 4);
    editor.keys("O");
    editor.drag({{5, 3}});
    CHECK(wallsChangedSince(sealed, editor) == 5);
    CHECK_THAT(editor.problems(), Includes(QString("asymmetry")));
    CHECK_FALSE(editor.find<QAction>("alone").isChecked());

    editor.find<QMenu>("mirror-side").actions().front()->trigger();
    buttonIn(editor.find<Canvas>(), "Apply").click();
    CHECK(wallsChangedSince(sealed, editor) == 8);

    editor.pointAt({7, 3});
    QTest::keyPress(&editor.find<Canvas>(), Qt::Key_Control);
    CHECK(editor.model().workspace().plan().patch.walls().size() == 1);
    QTest::keyRelease(&editor.find<Canvas>(), Qt::Key_Control);
    CHECK(editor.model().workspace().plan().patch.walls().size() == 4);

    trigger(editor, "clear-screen");
    CHECK(wallsChangedSince(sealed, editor) == 0);
}

TEST_CASE("Screens are linked from the menu, and then take each other's edits") {
    EditorFixture editor(bareTown(Symmetry::None));
    const std::array screens{Screen{0, 0}, Screen{2, 0}};
    std::vector<Cell> cells;
    cells.reserve(screens.size());
    for (const Screen screen : screens) {
        cells.push_back(editor.map().geometry().cellsOf(screen).centre());
    }
    editor.model().workspace().select(Piece::of(editor.map(), cells));
    trigger(editor, "link-" + qt(kFlips[1].name));
    editor.drag({{2, 3}});
    CHECK(editor.map().terrain[{57, 3}] == Tile::Wall);

    trigger(editor, "unlink-screens");
    editor.drag({{2, 5}});
    CHECK(editor.map().terrain[{57, 5}] == Tile::Open);
}

TEST_CASE("A district is added, painted, renamed and given nests, and shows unless the canvas is plain") {
    EditorFixture editor(bareTown(Symmetry::None));
    const QRgb floor = colourShownAt(editor, {3, 11});
    editor.keys("A");
    editor.onDialog([](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setTextValue("Market");
        dialog.accept();
    });
    editor.find<QAbstractButton>("add-district").click();
    editor.drag({{0, 0}, {39, 14}});
    CHECK(cellsOfDistricts(editor.map()).at(1).size() == 600);
    editor.model().workspace().select(Piece::of(editor.map(), CellRect{{4, 18}, {3, 2}}));
    editor.drag({{5, 18}});
    CHECK(cellsOfDistricts(editor.map()).at(1).size() == 606);
    CHECK(colourShownAt(editor, {3, 11}) != floor);
    trigger(editor, "overlay-plain");
    CHECK(colourShownAt(editor, {3, 11}) == floor);

    editor.find<QListWidget>("districts").item(0)->setText("Fish market");
    REQUIRE(QTest::qWaitFor([&] { return editor.map().districtAt({3, 3})->name == "Fish market"; }, 30'000));

    const auto nestsInMarket = [&] {
        return std::ranges::count(editor.map().nests(), 1,
                                  [&](Cell nest) { return editor.map().districts[nest]; });
    };
    const auto before = nestsInMarket();
    editor.keys("M");
    editor.drag({{3, 66}, {56, 92}});
    const auto selected = std::ssize(editor.model().workspace().selectedNests());
    REQUIRE(selected > 1);
    clickRow(editor.find<QListWidget>("districts"), 0);
    trigger(editor, "spread-nests");
    CHECK(nestsInMarket() == before + selected);
}

TEST_CASE("Each piece of a district has a place for its name, in a run that is wide enough") {
    Map map = bareTown(Symmetry::None);
    map.settings.design.districts[1] = {"Docks", {}};
    for (const CellRect area :
         {CellRect{{0, 0}, {2, 40}}, CellRect{{0, 40}, {20, 1}}, CellRect{{50, 0}, {8, 8}}}) {
        for (const Cell cell : area) {
            map.setValue(MapLayer::Districts, cell, 1);
        }
    }
    CHECK(DistrictShapes().of(map).at(0).labels ==
          std::vector<CellRect>{{{0, 40}, {20, 1}}, {{50, 2}, {8, 1}}});
}

TEST_CASE("A reference picture lies over the floor and under the walls") {
    EditorFixture editor(bareTown(Symmetry::None));
    QImage sketch(32, 24, QImage::Format_RGB32);
    sketch.fill(Qt::green);
    REQUIRE(sketch.save(qt(editor.scratch() / "sketch.png")));
    const QRgb floor = colourShownAt(editor, {3, 11});
    const QRgb wall = colourShownAt(editor, {3, 14});

    trigger(editor, "reference");
    QApplication::processEvents();
    editor.chooseFile(editor.scratch() / "sketch.png");
    buttonIn(editor.find<QDockWidget>("reference-dock"), "Choose").click();
    CHECK(editor.map().settings.design.reference.file == "sketch.png");
    editor.find<QSpinBox>("reference-opacity").setValue(100);
    CHECK(colourShownAt(editor, {3, 11}) == qRgb(0, 255, 0));
    CHECK(colourShownAt(editor, {3, 14}) == wall);
    editor.find<QDoubleSpinBox>("reference-x").setValue(20);
    CHECK(colourShownAt(editor, {3, 11}) == floor);
}

TEST_CASE("The palette shows saved stamps and the patterns, and a stamp paints until Esc") {
    const Map town = bareTown(Symmetry::None);
    EditorFixture editor(town);
    editor.find<QDockWidget>("stamps-dock").raise();
    auto& palette = editor.find<QListWidget>("palette");
    CHECK(palette.count() == std::ssize(allPatterns()));

    editor.model().workspace().select(Piece::of(editor.map(), CellRect{{1, 0}, {2, 1}}));
    editor.chooseFile(stampFolder().filePath("bench.stamp.json").toStdString());
    trigger(editor, "save-stamp");
    REQUIRE(palette.item(0)->text() == "bench");
    clickRow(palette, 0);
    editor.drag({{3, 3}});
    editor.drag({{3, 11}});
    CHECK(wallsChangedSince(town, editor) == 4);
    editor.keys("Esc");
    CHECK_FALSE(editor.model().workspace().isStamping());
}

TEST_CASE("Problems are filtered, and the selected rows are accepted or fixed together") {
    Map map = bareTown(Symmetry::None);
    for (const Cell pocket : {Cell{3, 3}, Cell{23, 3}, Cell{43, 3}}) {
        for (const Compass side : kCompassOrder) {
            map.terrain.set(pocket + stepToward(side), Tile::Wall);
        }
    }
    map.terrain.set(map.nests()[20], Tile::Wall);
    EditorFixture editor(map);
    auto& filter = editor.find<QLineEdit>("problem-filter");
    auto& list = editor.find<QTreeView>("problems");
    const QWidget& panel = editor.find<QDockWidget>("problems-dock");
    const auto selectAllAndClick = [&](const QString& text) {
        list.selectAll();
        REQUIRE(QTest::qWaitFor(
            [&] {
                return std::ranges::any_of(panel.findChildren<QAbstractButton*>(),
                                           [&](const QAbstractButton* button) {
                                               return button->isVisible() && button->text().startsWith(text);
                                           });
            },
            30'000));
        buttonIn(panel, text).click();
    };
    filter.setText("[pocket]");
    REQUIRE(editor.problems().size() == 3);

    selectAllAndClick("Accept");
    CHECK(std::ranges::count(editor.model().problems().findings, true, &Finding::accepted) == 3);
    editor.model().workspace().editDocument().undo();

    selectAllAndClick("Fill");
    REQUIRE(QTest::qWaitFor([&] { return !editor.model().highlight().proposal.empty(); }, 30'000));
    buttonIn(editor.find<Canvas>(), "Apply").click();
    CHECK(wallsChangedSince(map, editor) == 3);
    filter.clear();
    CHECK_THAT(editor.problems(), Includes(QString("nest-blocked")));
}

TEST_CASE("The pane that has the keys is outlined, and pointing at the map takes them back") {
    EditorFixture editor;
    auto& pane = editor.find<PlayPane>();
    auto& canvas = editor.find<Canvas>();
    const auto isOutlined = [](QWidget& widget) {
        return widget.grab({0, 0, 1, 1}).toImage().pixelColor(0, 0) == widget.palette().highlight().color();
    };
    pane.setFocus();
    CHECK(isOutlined(pane));
    CHECK_FALSE(isOutlined(canvas));
    QEnterEvent enter({}, {}, {});
    QApplication::sendEvent(&canvas, &enter);
    CHECK(isOutlined(canvas));
    CHECK_FALSE(isOutlined(pane));
    editor.keys("D");
    CHECK(editor.model().workspace().tool().name == "door");
}

TEST_CASE("A restart keeps following the same tank, and a tank map offers no dungeon tools") {
    EditorFixture editor;
    trigger(editor, "follow-2");
    trigger(editor, "restart");
    CHECK(editor.find<PlayPane>().view().rig.subject() == Subject{2});

    CHECK(editor.find<QAction>("tool-entity").text() == "Notes");
    for (const char* action : {"overlay-needs", "walk-solution", "entity-lock"}) {
        CAPTURE(action);
        CHECK_FALSE(editor.find<QAction>(action).isVisible());
    }
}
