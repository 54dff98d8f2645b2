#include "bake/art/models.h"
#include "bake/edits/design/district_edits.h"
#include "editor/ui/files/style_folder.h"
#include "editor/ui/menus/clipboard.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/models.h"
#include "tests/support/painted_maps.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

namespace mapkiln {

namespace {

Map walledYard() {
    return drawnMap({"########", "#......#", "#......#", "########"}, {8, 4});
}

void clickStyle(EditorFixture& editor, const QString& name) {
    auto& list = editor.find<QListWidget>("styles");
    QListWidgetItem* item = list.findItems(name, Qt::MatchExactly).value(0);
    REQUIRE(item != nullptr);
    list.scrollToItem(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
}

void triggerIn(QMenu& menu, const QString& text) {
    emit menu.aboutToShow();
    const QList<QAction*> actions = menu.actions();
    const auto action = std::find_if(actions.begin(), actions.end(),
                                     [&](const QAction* any) { return any->text().startsWith(text); });
    REQUIRE(action != actions.end());
    (*action)->trigger();
}

} // namespace

TEST_CASE("A style from the palette is painted on the canvas, where water then shows blue") {
    EditorFixture editor(walledYard());
    editor.keys("V");
    clickStyle(editor, "Canal");
    editor.drag({{1, 0}, {4, 0}});
    CHECK(editor.map().terrain == walledYard().terrain);
    CHECK(editor.map().settings.art.styles == Styles{{1, builtInStyle("Canal")}});
    auto& canvas = editor.find<Canvas>();
    const auto blueness = [&] {
        const QColor colour =
            canvas.grab().toImage().pixelColor(qt(canvas.viewport().pixelOf({2.5, 0.5})).toPoint());
        return colour.blue() - colour.red();
    };
    CHECK(QTest::qWaitFor([&] { return blueness() > 90; }, 20000));
    CHECK(
        QTest::qWaitFor([&] { return !editor.find<QListWidget>("styles").item(0)->icon().isNull(); }, 20000));
    editor.keys("Ctrl+Shift+U");
    CHECK(blueness() < 60);
    editor.keys("V");
    editor.drag({{2, 1}});
    CHECK(editor.map().terrain.isWall({2, 1}));
}

TEST_CASE("A district takes a style from its menu") {
    Map map = walledYard();
    addingDistrict(map, "Garden").applyTo(map);
    EditorFixture editor(map);
    triggerIn(editor.find<QMenu>("district-styles"), "Hedge");
    CHECK(editor.map().settings.art.styles.at(editor.map().settings.design.districts.at(1).style).name ==
          "Hedge");
    triggerIn(editor.find<QMenu>("district-styles"), "None");
    CHECK(editor.map().settings.design.districts.at(1).style == kNoStyle);
}

TEST_CASE("A style made from a model is saved and copied for maps in other folders, and follows undo") {
    EditorFixture editor(walledYard());
    const std::filesystem::path model = editor.scratch().write("kit/silo.obj", objOf(siloModel()));
    editor.keys("V");
    auto& menu = editor.find<QMenu>("style-menu");
    editor.chooseFile(model);
    editor.answerWith("Add to the Map");
    triggerIn(menu, "New from Models");
    REQUIRE(editor.awaitDialogs());
    REQUIRE(editor.map().settings.art.styles.at(1).name == "Kit");
    editor.drag({{1, 0}});
    CHECK(QTest::qWaitFor([&] { return editor.model().library()->town.paintMeshes.size() == 1; }, 20000));

    editor.onDialog([](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("style-name")->setText("Farm");
        dialog.accept();
    });
    triggerIn(menu, "Edit");
    QApplication::processEvents();
    CHECK(editor.map().settings.art.styles.at(1).name == "Farm");
    editor.keys("Ctrl+Z");
    CHECK(QTest::qWaitFor([&] { return editor.model().workspace().settings().paint.style.name == "Kit"; },
                          20000));

    editor.chooseFile(styleFiles().folder.filePath("kit.style.json").toStdString());
    triggerIn(menu, "Save for Other Maps");
    copyToClipboard(editor.model(), Piece::of(editor.map(), {{1, 0}, {1, 1}}));
    std::filesystem::create_directory(editor.scratch() / "maps");
    saveMap(walledYard(), editor.scratch() / "maps/b.kiln.json");
    editor.answerWith("Discard");
    editor.window().files().open(editor.scratch() / "maps/b.kiln.json");
    const std::vector<OfferedStyle> offered = offeredStyles(editor.model());
    const auto saved = std::ranges::find(offered, OfferedStyle::Source::Saved, &OfferedStyle::source);
    REQUIRE(saved != offered.end());
    CHECK(saved->style.walls.meshes.at(0).model.file == "../kit/silo.obj");
    CHECK(pieceOnClipboard(editor.model()).value().styles == Styles{{1, saved->style}});
}

} // namespace mapkiln
