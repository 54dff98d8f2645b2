#include "bake/art/built_in.h"
#include "bake/edits/generate/generator.h"
#include "editor/ui/panels/problem_tree.h"
#include "preview/frame/frame_builder.h"
#include "preview/scene/scene_view.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/dungeons.h"

#include <QApplication>
#include <QBackingStore>
#include <QPaintEvent>
#include <QScrollBar>
#include <QTreeView>

using namespace mapkiln;

namespace {

/// Collects what a widget is asked to repaint.
class RepaintWatch final : public QObject {
public:
    explicit RepaintWatch(QWidget& widget) { widget.installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            region += static_cast<QPaintEvent*>(event)->region();
        }
        return false;
    }

    QRegion region;
};

void finishPainting() {
    QApplication::processEvents();
    QApplication::processEvents();
}

QImage pixelsOnShow(const QWidget& widget) {
    const auto* window = dynamic_cast<const QImage*>(widget.backingStore()->paintDevice());
    REQUIRE(window != nullptr);
    return window->copy({widget.mapTo(widget.window(), QPoint()), widget.size()});
}

/// Counts the pixels that a full repaint changes by more than smooth scaling's rounding.
int stalePixels(QWidget& widget) {
    const QImage shown = pixelsOnShow(widget);
    widget.update();
    finishPainting();
    const QImage fresh = pixelsOnShow(widget);
    if (shown == fresh) {
        return 0;
    }
    int stale = 0;
    for (const Cell at : CellRect{{}, {shown.width(), shown.height()}}) {
        stale += std::abs(qGray(shown.pixel(at.x, at.y)) - qGray(fresh.pixel(at.x, at.y))) > 8 ? 1 : 0;
    }
    return stale;
}

/// Makes a pocket of one cell.
void enclose(EditorFixture& editor, Cell cell) {
    const std::array walls{cell + Offset{0, -1}, cell + Offset{1, 0}, cell + Offset{0, 1},
                           cell + Offset{-1, 0}};
    editor.model().edit("Enclose", Patch::painting(editor.map().terrain, walls, Tile::Wall));
}

} // namespace

TEST_CASE("Repainting only what changed leaves nothing stale") {
    EditorFixture editor(generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
    editor.find<QWidget>("playtest-dock").hide();
    auto& canvas = editor.find<Canvas>();
    auto& minimap = editor.find<QWidget>("minimap");
    const auto checkPixels = [&](const char* after) {
        CAPTURE(after);
        finishPainting();
        CHECK(stalePixels(canvas) == 0);
        QTest::qWait(static_cast<int>(
            editor.model().workspace().isDragging() ? 2 * EditorModel::kPanelDelay.count() : 0));
        CHECK(stalePixels(minimap) == 0);
    };
    checkPixels("opening");
    editor.pointAt({1, 3});
    checkPixels("hovering where the wrap shows it twice");
    editor.press({24, 18});
    for (const Cell corner : {Cell{30, 18}, Cell{30, 23}, Cell{24, 23}, Cell{24, 18}}) {
        editor.pointAt(corner);
        checkPixels("sealing a room");
    }
    editor.release({24, 18});
    editor.drag({editor.map().firstStart()});
    REQUIRE_THAT(editor.problems(), Includes("start-blocked"));
    checkPixels("an error that is ringed");
    editor.pointAt({50, 40});
    finishPainting();
    editor.keys("Ctrl+Z");
    checkPixels("undoing it from afar");
    editor.press({19, 20}, Qt::RightButton);
    for (const Cell cell : {Cell{20, 20}, Cell{25, 20}}) {
        editor.pointAt(cell);
        REQUIRE(editor.model().workspace().cost());
        checkPixels("a new door, with its cost by the pointer");
    }
    editor.release({25, 20}, Qt::RightButton);
    for (const bool shows : {true, false}) {
        editor.model().setShowsTerritory(shows);
        editor.drag({{shows ? 44 : 46, 20}});
        checkPixels("showing or hiding the territory");
    }
    for (const Tool& tool : allTools()) {
        CAPTURE(tool.name);
        editor.model().workspace().setTool(tool);
        editor.press({44, 34});
        finishPainting();
        editor.pointAt({49, 38});
        checkPixels("dragging");
        editor.model().workspace().cancel();
        editor.release({49, 38});
        checkPixels("cancelling");
    }
}

TEST_CASE("A brush event repaints the cells around it") {
    EditorFixture editor(generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
    editor.find<QWidget>("playtest-dock").hide();
    finishPainting();
    editor.press({30, 22});
    QTest::qWait(50);
    RepaintWatch canvas(editor.find<Canvas>());
    editor.pointAt({31, 22});
    finishPainting();
    REQUIRE(editor.map().terrain[{31, 22}] == Tile::Wall);
    CHECK_FALSE(canvas.region.isEmpty());
    CHECK(canvas.region.boundingRect().width() < 5 * editor.find<Canvas>().viewport().scale());
    editor.release({31, 22});
}

TEST_CASE("Entities, their arrows and what must be held are repainted when they change") {
    EditorFixture editor(drawnDungeon({"############", "#S..#....#G#", "#...#......#", "############"}));
    editor.find<QWidget>("playtest-dock").hide();
    auto& canvas = editor.find<Canvas>();
    const auto checkPixels = [&](const char* after) {
        CAPTURE(after);
        REQUIRE(QTest::qWaitFor([&] { return !editor.model().document().awaitsJobs(); }, 20'000));
        finishPainting();
        CHECK(stalePixels(canvas) == 0);
    };
    checkPixels("opening");
    editor.keys("Ctrl+4");
    editor.press({2, 2});
    checkPixels("starting a warp");
    editor.pointAt({6, 1});
    checkPixels("dragging its end");
    editor.release({6, 1});
    editor.keys("Ctrl+1");
    editor.drag({{3, 1}});
    editor.keys("Ctrl+2");
    editor.drag({{9, 2}});
    REQUIRE(named(editor.map().entities).size() == 4);
    checkPixels("a key and its lock");
    editor.model().workspace().cancel();
    checkPixels("deselecting");
    editor.find<QAction>("overlay-needs").trigger();
    checkPixels("showing what must be held");
    editor.keys("Ctrl+Z");
    checkPixels("taking the lock away");
}

TEST_CASE("A view that has followed edits shows the same shadows as a new one") {
    needApplication();
    Game game(openField(kTankCombat4x4, kTankCombat4x4.geometry));
    const auto library = std::make_shared<const MeshLibrary>(builtInLibrary());
    const Camera camera{.target = {5, 4, 0}, .distance = 14, .viewport = {320, 240}};
    const auto picture = [&](SceneView& view, FrameBuilder& builder) {
        view.resize(320, 240);
        view.show();
        REQUIRE(QTest::qWaitForWindowExposed(&view));
        view.showFrame(builder.build({game, camera, library, {.town = false}, {.isFull = true}}));
        return view.grabWindow();
    };
    SceneView kept;
    FrameBuilder builder;
    picture(kept, builder);
    // Each is in the shadow of the one before, and only a wall's shading reads the texture of heights.
    for (const Cell cell : {Cell{6, 6}, Cell{5, 5}, Cell{4, 4}}) {
        game.apply(event::ToggleWall{cell});
        picture(kept, builder);
    }
    SceneView fresh;
    FrameBuilder freshBuilder;
    CHECK(picture(kept, builder) == picture(fresh, freshBuilder));
}

TEST_CASE("A finding whose words change is repainted in its row") {
    EditorFixture editor(openField(kTankCombat, kTankCombat.geometry));
    editor.find<QWidget>("playtest-dock").hide();
    auto& list = editor.find<QTreeView>("problems");
    QTest::qWait(50);
    const QImage before = pixelsOnShow(*list.viewport());
    const QStringList codes = editor.problems();
    const std::array<Cell, 2> crossing{{{19, 22}, {20, 22}}};
    editor.model().edit("Close", Patch::painting(editor.map().terrain, crossing, Tile::Wall));
    QTest::qWait(50);
    REQUIRE(editor.problems() == codes);
    CHECK(pixelsOnShow(*list.viewport()) != before);
    CHECK(stalePixels(*list.viewport()) == 0);
}

TEST_CASE("A cause stays unfolded while others come and go, and the list stays scrolled") {
    Map map = generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1);
    map.terrain.paste(Tiles(map.geometry().screenSize, Tile::Wall), {40, 30});
    map.terrain.paste(Tiles({18, 13}, Tile::Open), {41, 31});
    EditorFixture editor(map);
    editor.find<QWidget>("playtest-dock").hide();
    auto& list = editor.find<QTreeView>("problems");
    const auto sealedRoom = [&] {
        return list.model()
            ->match(list.model()->index(0, 0), ProblemTree::kCodeRole, "screen-island")
            .value(0);
    };
    REQUIRE(list.model()->rowCount(sealedRoom()) > 0);
    list.expand(sealedRoom());
    const auto checkList = [&] {
        finishPainting();
        CHECK(list.isExpanded(sealedRoom()));
    };
    const int row = sealedRoom().row();
    editor.drag({editor.map().firstStart()});
    REQUIRE(sealedRoom().row() > row);
    checkList();
    constexpr int kPockets = 24;
    for (int pocket = 0; pocket < kPockets; ++pocket) {
        enclose(editor, {23 + pocket % 5 * 3, 17 + pocket / 5 * 2});
        checkList();
    }
    REQUIRE(list.verticalScrollBar()->maximum() > 0);
    list.verticalScrollBar()->setValue(5);
    editor.keys("Ctrl+Z");
    checkList();
    CHECK(list.verticalScrollBar()->value() == 5);
    for (int undone = 1; undone <= kPockets; ++undone) {
        editor.keys("Ctrl+Z");
        checkList();
    }
    CHECK(sealedRoom().row() == row);
}
