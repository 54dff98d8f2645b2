#include "bake/art/models.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/models.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTreeWidget>

using namespace mapkiln;

namespace {

Map smallTankMap() {
    return generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1);
}

void chooseMesh(EditorFixture& editor, const QString& title) {
    auto& list = editor.find<QTreeWidget>("meshes");
    list.setCurrentItem(list.findItems(title, Qt::MatchExactly).value(0));
}

void chooseModel(EditorFixture& editor, const QString& title, const std::string& file) {
    editor.find<QDockWidget>("meshes-dock").raise();
    QApplication::processEvents();
    chooseMesh(editor, title);
    editor.chooseFile(editor.scratch() / file);
    buttonIn(editor.window(), "Choose a Model").click();
    REQUIRE(editor.awaitDialogs());
}

} // namespace

TEST_CASE("Art that would not bake is listed as a problem, and is reloaded when its file changes") {
    Map map = smallTankMap();
    map.settings.art.bindings["tree"] = {"tree.obj"};
    EditorFixture editor(map);
    CHECK(QTest::qWaitFor([&] { return editor.model().art().errors().size() == 1; }, 20000));
    CHECK(editor.problems() == QStringList{"art"});
    editor.scratch().write("tree.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
    CHECK(
        QTest::qWaitFor([&] { return editor.model().library()->bodies[BodyMesh::Tree].size() == 3; }, 20000));
    CHECK_THAT(editor.problems(), IsEmpty());
}

TEST_CASE("The Meshes tab takes a hull and a turret from one file, and turns them together") {
    EditorFixture editor(smallTankMap());
    editor.scratch().write("tank.obj", "o Body\n" + objOf(hullModel()) + "o Top\n" + objOf(turretModel()));
    chooseModel(editor, "Tank hull", "tank.obj");
    chooseModel(editor, "Tank turret", "tank.obj");
    auto& nodes = editor.find<QListWidget>("art-nodes");
    REQUIRE(QTest::qWaitFor(
        [&] { return editor.find<QLabel>("art-notes").text().contains("choose the turret's nodes"); },
        20000));
    nodes.findItems("Top", Qt::MatchExactly).value(0)->setCheckState(Qt::Checked);
    editor.find<QSpinBox>("art-turn").setValue(180);
    const std::map<std::string, ArtBinding> wanted{{"hull", {"tank.obj", {}, 180}},
                                                   {"turret", {"tank.obj", {"Top"}, 180}}};
    CHECK(editor.map().settings.art.bindings == wanted);
    CHECK(QTest::qWaitFor(
        [&] {
            return editor.model().library()->bodies[BodyMesh::Hull].size() == quantise(hullModel()).size();
        },
        20000));
    editor.keys("Ctrl+Z");
    CHECK(QTest::qWaitFor([&] { return editor.find<QSpinBox>("art-turn").value() == 0; }, 20000));
}

TEST_CASE("A road tile gets the sides that it shows, which follow its turn and can be set") {
    EditorFixture editor(smallTankMap());
    editor.scratch().write("bend.obj", objOf(roadModel(Sides::of({Compass::North, Compass::West}))));
    chooseModel(editor, "Road, bend", "bend.obj");
    auto& sides = editor.find<QComboBox>("art-sides");
    CHECK(QTest::qWaitFor([&] { return sides.currentText() == "north and west"; }, 20000));
    editor.find<QSpinBox>("art-turn").setValue(90);
    CHECK(QTest::qWaitFor([&] { return sides.currentText() == "north and east"; }, 20000));
    sides.setCurrentText("south and west");
    CHECK(editor.map().settings.art.bindings.at("road_bend").sides ==
          Sides::of({Compass::South, Compass::West}));
}

TEST_CASE("The Bake dialog ticks placements when the map has its own") {
    Map map = smallTankMap();
    const auto isTicked = [&] {
        EditorFixture editor(map);
        bool ticked = false;
        editor.onDialog([&](QDialog& dialog) {
            ticked = dialog.findChild<QCheckBox*>("placements")->isChecked();
            dialog.reject();
        });
        editor.keys("Ctrl+B");
        REQUIRE(editor.awaitDialogs());
        return ticked;
    };
    CHECK_FALSE(isTicked());
    map.settings.tunables.tankSpeed = 20;
    CHECK(isTicked());
}

TEST_CASE("Undoing the choice of a game's folder brings back the one from the command line") {
    EditorFixture editor(smallTankMap());
    editor.model().setGameArtOverride(editor.scratch() / "given");
    editor.model().editArt("Use the game's art", {"chosen", {}});
    CHECK(editor.model().artSettings().gameFolder == "chosen");
    editor.keys("Ctrl+Z");
    CHECK(editor.model().artSettings().gameFolder == editor.scratch() / "given");
}
