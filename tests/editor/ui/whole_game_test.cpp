#include "editor/ui/maps/overview.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/small_game.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTreeWidget>

namespace mapkiln {

namespace {

struct TownInEditor {
    TownInEditor() {
        linkSmallTown(game);
        editor.window().files().open(game.path());
        REQUIRE(QTest::qWaitFor([&] { return !editor.model().document().awaitsJobs(); }));
    }

    Canvas& canvas() { return editor.find<Canvas>(); }
    const Packing& packing() { return editor.map().settings.packing; }
    std::string shown() { return packing().levelAt(canvas().viewport().world().origin)->name(); }

    SmallGame game;
    EditorFixture editor;
};

} // namespace

TEST_CASE_METHOD(TownInEditor, "A double click goes through a warp and leaves no edit, and Back returns") {
    CHECK(shown() == "town.tmx");
    CHECK(canvas().viewport().world().size == Size{8, 5});
    const Cell door = packing().cellNamed("town.tmx:2,1").value();
    const Pixel pixel = canvas().viewport().pixelOf({door.x + 0.5, door.y + 0.5});
    QTest::mouseDClick(editor.window().windowHandle(), Qt::LeftButton, {},
                       canvas().mapTo(&editor.window(), qt(pixel).toPoint()));
    CHECK(shown() == "inn.tmx");
    CHECK(editor.model().highlight().cells == std::vector{packing().cellNamed("inn.tmx:3,2").value()});
    CHECK_FALSE(editor.model().document().isModified());

    editor.drag({packing().cellNamed("inn.tmx:6,1").value()});
    editor.keys("Alt+Left");
    CHECK(shown() == "town.tmx");
    editor.keys("Ctrl+Z");
    CHECK(shown() == "inn.tmx");
    CHECK_FALSE(editor.model().document().isModified());
}

TEST_CASE_METHOD(TownInEditor, "A map is found by its name, by its problem, or in the overview") {
    editor.keys("Ctrl+P");
    auto& search = editor.find<QLineEdit>("map-search");
    QTest::keyClicks(&search, "ATT\r");
    CHECK(shown() == "attic.tmx");
    const QTreeWidgetItem& row = *editor.find<QTreeWidget>("maps").currentItem();
    CHECK(row.text(0) == "attic.tmx");
    CHECK(row.text(1) + row.text(2) == "1");

    auto& problems = editor.find<QTreeView>("problems");
    CHECK(problems.model()->rowCount() == 2);
    editor.find<QCheckBox>("this-map").click();
    CHECK(problems.model()->rowCount() == 1);
    editor.find<QCheckBox>("this-map").click();
    problems.setCurrentIndex(problems.model()->index(0, 0));
    CHECK(shown() == "town.tmx");

    editor.keys("Ctrl+Shift+P");
    auto& overview = static_cast<Overview&>(editor.find<QWidget>("overview-graph"));
    constexpr std::size_t kInn = 2;
    REQUIRE(QTest::qWaitFor([&] { return overview.pixelOfLevel(kInn).has_value(); }));
    QTest::mouseClick(&overview, Qt::LeftButton, {}, overview.pixelOfLevel(kInn)->toPoint());
    CHECK(shown() == "inn.tmx");
    CHECK(canvas().isVisible());
}

} // namespace mapkiln
