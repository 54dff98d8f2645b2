#include "editor/core/reshape.h"
#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/dungeons.h"

#include <QApplication>
#include <QDockWidget>
#include <QStatusBar>

using namespace mapkiln;

namespace {

/// Screen 0,0 has a door to the west, across the wrap.
Map worldWithWestDoor() {
    Map map = generateBareMap(kTankCombat, kTankCombat.geometry, 1);
    map.terrain.paste(Tiles({2, 1}, Tile::Open), {-1, 7});
    map.terrain.paste(Tiles({2, 2}, Tile::Open), {19, 4});
    map.settings.tunables.tankSpeed = 64;
    return map;
}

void clickInScene(PlayPane& pane, Cell raw) {
    const QPoint at = qt(pane.view().rig.camera().pixelOf({raw.x + 0.5, raw.y + 0.5, 0.1})).toPoint();
    REQUIRE_THAT(QRect({}, pane.scene()->size()), Includes(at));
    QTest::mouseClick(pane.scene(), Qt::LeftButton, {}, at);
}

} // namespace

TEST_CASE("A tank is clicked, and sent across a screen border and the wrap") {
    EditorFixture editor(worldWithWestDoor());
    auto& pane = editor.find<PlayPane>();
    REQUIRE(pane.scene() != nullptr);
    REQUIRE(QTest::qWaitForWindowExposed(pane.scene()));
    const auto arrives = [&](TankNumber tank, Cell goal) {
        return QTest::qWaitFor([&] { return editor.model().playtest().game().tanks()[tank].cell() == goal; },
                               120000);
    };
    clickInScene(pane, {1, 7});
    // The game draws nothing beyond the world's edge, so there is nothing there to click.
    clickInScene(pane, {-1, 7});
    CHECK_FALSE(editor.model().playtest().game().tanks()[0].hasGoal);
    editor.find<QAction>("look-daylight").trigger();
    clickInScene(pane, {-1, 7});
    CHECK(arrives(0, {159, 7}));

    editor.keys("Alt+0");
    editor.keys("Shift+F5");
    clickInScene(pane, {18, 7});
    clickInScene(pane, {20, 4});
    CHECK(arrives(1, {20, 4}));
    CHECK_THAT(editor.find<QLabel>("play-status").text().toStdString(), Contains("arrived at 20,4"));
}

TEST_CASE("W drives a tank while the playtest has the keys, and picks the wand otherwise") {
    EditorFixture editor(worldWithWestDoor());
    auto& pane = editor.find<PlayPane>();
    clickInScene(pane, {1, 7});
    QTest::keyPress(editor.window().windowHandle(), Qt::Key_W);
    CHECK(QTest::qWaitFor([&] { return editor.model().playtest().game().tanks()[0].cell().x > 2; }, 120000));
    CHECK(editor.model().workspace().tool().name == "brush");

    editor.drag({{50, 50}});
    CHECK(editor.model().playtest().game().tanks()[0].body.buttons == Buttons{});
    editor.keys("W");
    CHECK(editor.model().workspace().tool().name == "wand");
}

TEST_CASE("The 3-D view really draws a tank, a painted wall and its shadow, and then rests") {
    EditorFixture editor(worldWithWestDoor());
    auto& pane = editor.find<PlayPane>();
    REQUIRE(QTest::qWaitForWindowExposed(pane.scene()));
    editor.find<QAction>("look-daylight").trigger();
    const auto colourAt = [&](Point point) {
        editor.window().screenshot();
        return pane.scene()->grabWindow().pixelColor(qt(pane.view().rig.camera().pixelOf(point)).toPoint());
    };
    const auto isGreen = [](const QColor& colour) {
        return colour.green() > colour.red() + 20 && colour.green() > colour.blue() + 20;
    };
    const QColor tank = colourAt({1.5, 7.5, 0.5});
    CHECK(tank.red() > tank.blue() + 80);
    CHECK(isGreen(colourAt({9.5, 5.5, 0})));

    editor.keys("F8");
    clickInScene(pane, {9, 5});
    REQUIRE(editor.map().terrain.isWall({9, 5}));
    CHECK_FALSE(isGreen(colourAt({9.5, 5.5, 0})));
    const QColor shaded = colourAt({10.15, 5.3, 0});
    editor.find<QAction>("shadows-no").trigger();
    CHECK(colourAt({10.15, 5.3, 0}).lightness() > shaded.lightness() + 10);
    editor.keys("Ctrl+Z");
    CHECK(editor.map() == worldWithWestDoor());

    int frames = 0;
    QObject::connect(pane.scene(), &SceneView::drawn, &pane, [&] { ++frames; });
    CHECK(QTest::qWaitFor(
        [&] {
            const int before = frames;
            QTest::qWait(500);
            return frames == before;
        },
        30000));
}

TEST_CASE("A finding is marked in the 3-D view, in either look") {
    Map map = worldWithWestDoor();
    map.terrain.paste(Tiles({3, 3}, Tile::Wall), {8, 4});
    map.terrain.set({9, 5}, Tile::Open);
    EditorFixture editor(map);
    auto& pane = editor.find<PlayPane>();
    REQUIRE(QTest::qWaitForWindowExposed(pane.scene()));
    const auto aroundPocket = [&] {
        editor.window().screenshot();
        return pane.scene()->grabWindow().copy(QRect(
            qt(pane.view().rig.camera().pixelOf({9.5, 5.5, 0})).toPoint() - QPoint(15, 15), QSize(30, 30)));
    };
    for (const char* look : {"look-game", "look-daylight"}) {
        editor.find<QAction>(look).trigger();
        const QImage marked = aroundPocket();
        editor.find<QAction>("play-findings").trigger();
        CHECK(aroundPocket() != marked);
        editor.find<QAction>("play-findings").trigger();
        CHECK(aroundPocket() == marked);
    }
}

TEST_CASE("In the one-screen view the walker changes screen, and a tank is sent to a picked one") {
    Map map = openField(kRooms, {{2, 1}, {6, 5}, false});
    map.entities.at(startId(0)).cell() = {4, 2};
    EditorFixture editor(map);
    auto& pane = editor.find<PlayPane>();
    REQUIRE(pane.view().isFlat);
    const auto click = [&](QPointF pixel) {
        QTest::mouseClick(&pane.flat(), Qt::LeftButton, {}, pixel.toPoint());
    };
    const auto shows = [&](Screen screen) {
        return QTest::qWaitFor([&] { return pane.view().screen.screen() == screen; }, 60000);
    };
    pane.setFocus();
    QTest::keyPress(editor.window().windowHandle(), Qt::Key_Right);
    CHECK(shows({1, 0}));
    QTest::keyRelease(editor.window().windowHandle(), Qt::Key_Right);
    CHECK_THAT(editor.find<QLabel>("play-status").text().toStdString(), StartsWith("Walker: screen 1,0"));

    editor.keys("Shift+F5");
    click(pane.flat().placing().map(QPointF(4.5, 2.5)));
    click(QPointF(60, pane.flat().height() - 18));
    CHECK(pane.view().screen.screen() == Screen{1, 0});
    click(pane.flat().placing().map(QPointF(10.5, 1.5)));
    CHECK(editor.model().playtest().game().tanks()[0].goal == Cell{10, 1});
    CHECK(shows({0, 0}));
    CHECK(shows({1, 0}));
}

TEST_CASE("A batch runs in the background, can be cancelled, and goes stale with an edit") {
    EditorFixture editor(generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
    editor.find<QDockWidget>("score-dock").raise();
    QApplication::processEvents();
    QTest::mouseClick(&buttonIn(editor.window(), "Run a Batch"), Qt::LeftButton);
    QTest::mouseClick(&buttonIn(editor.window(), "Cancel"), Qt::LeftButton);
    QTest::qWait(100);
    CHECK_FALSE(editor.model().showsHeat());

    QTest::mouseClick(&buttonIn(editor.window(), "Run a Batch"), Qt::LeftButton);
    REQUIRE(QTest::qWaitFor([&] { return editor.model().showsHeat(); }, 120000));
    CHECK(editor.model().drawingTitle() == "Traffic");
    editor.drag({{1, 3}});
    CHECK_THAT(editor.model().drawingTitle(), Contains("stale"));
    CHECK_THAT(editor.find<QLabel>("batch-results").text().toStdString(), StartsWith("Stale"));

    editor.keys("H");
    editor.drag({{1, 4}, {1, 6}});
    CHECK(editor.model().drawingTitle() == "Heights");
    CHECK(editor.map().heights[{1, 5}] == 12);
}

TEST_CASE("The wheel, a right drag and two fingers move the camera, and the pad drives") {
    EditorFixture editor(worldWithWestDoor());
    auto& pane = editor.find<PlayPane>();
    SceneView* scene = pane.scene();
    REQUIRE(QTest::qWaitForWindowExposed(scene));
    clickInScene(pane, {1, 7});
    clickInScene(pane, {1, 7});
    const QPoint forward(38, scene->height() - 40);
    QTest::mousePress(scene, Qt::LeftButton, {}, forward);
    CHECK(editor.model().playtest().game().tanks()[0].body.buttons == Buttons{.forward = true});
    QTest::mouseRelease(scene, Qt::LeftButton, {}, forward);
    CHECK(editor.model().playtest().game().tanks()[0].body.buttons == Buttons{});

    const Camera& camera = pane.view().rig.camera();
    const Camera first = camera;
    QTest::mousePress(scene, Qt::RightButton, {}, {150, 150});
    QTest::mouseMove(scene, {250, 100});
    QTest::mouseRelease(scene, Qt::RightButton, {}, {250, 100});
    CHECK(std::pair(std::lround(camera.yaw), std::lround(camera.pitch)) == std::pair(-30L, 45L));
    QWheelEvent wheel({150, 150}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(scene, &wheel);
    CHECK(camera.distance < first.distance);

    const Camera second = camera;
    QPointingDevice* fingers = QTest::createTouchDevice();
    QTest::touchEvent(scene, fingers).press(0, {100, 150}).press(1, {150, 150});
    QTest::touchEvent(scene, fingers).move(0, {125, 150}).move(1, {225, 150});
    QTest::touchEvent(scene, fingers).release(0, {125, 150}).release(1, {225, 150});
    CHECK(camera.yaw < second.yaw - 10);
    CHECK(camera.distance < second.distance * 0.6);
    CHECK(pane.view().rig.subject() == Subject{0});
}

TEST_CASE("Undo brings back a recording that an edit ended") {
    const auto edited = [](Map map, const std::function<void(Map&)>& change) {
        change(map);
        return map;
    };
    const Map tanks = generateMap(kTankCombat, kTankCombat.geometry, 1);
    const Map dungeon = drawnDungeon({".S.k.D.G", "........"});
    struct Case {
        std::string name;
        Map before;
        Map after;
        Tick editedAt;
    };
    const std::vector<Case> cases{
        {"an entity", dungeon, drawnDungeon({".S...D.G", "...k...."}), 40},
        {"the shape", dungeon, withWrap(dungeon, true), 40},
        {"two nests", tanks,
         edited(tanks,
                [](Map& map) { std::swap(map.entities[nestId(0)].cell(), map.entities[nestId(1)].cell()); }),
         40},
        {"a tunable, in the past", tanks, edited(tanks, [](Map& map) { ++map.settings.tunables.miteSpeed; }),
         10}};
    EditorFixture editor;
    Document& document = editor.model().workspace().editDocument();
    Playtest& playtest = editor.model().playtest();
    const auto& button = editor.find<QToolButton>("bring-back-button");
    for (const Case& one : cases) {
        INFO(one.name);
        document.replace(one.before);
        CHECK(button.isHidden());
        playtest.drive({.back = true});
        for (int tick = 0; tick < 40; ++tick) {
            playtest.step();
        }
        const std::optional<Hash> hash = playtest.recording().hash;
        playtest.seek(one.editedAt);

        document.edit("Edit", Patch::between(one.before, one.after));
        CHECK(playtest.timeline().length() < 40);
        CHECK_THAT(editor.window().statusBar()->currentMessage().toStdString(),
                   Contains("40 ticks was set aside"));
        CHECK(button.text().toStdString() == "Bring Back 40 Ticks");
        CHECK(button.isVisible());
        document.undo();
        CHECK(playtest.timeline().length() == 40);
        CHECK(playtest.recording().hash == hash);
    }
}

TEST_CASE("The Bring Back button goes through the history to a recording, and back to the later one") {
    EditorFixture editor(drawnDungeon({".S.k.D.G", "........"}));
    const Map first = editor.map();
    Playtest& playtest = editor.model().playtest();
    playtest.step();
    playtest.step();
    editor.keys("Ctrl+1");
    editor.drag({{2, 1}});
    editor.keys("B");
    editor.drag({{6, 1}, {7, 1}});
    playtest.step();
    const Map last = editor.map();

    editor.find<QToolButton>("bring-back-button").click();
    CHECK(editor.map() == first);
    CHECK(playtest.timeline().length() == 2);
    editor.find<QToolButton>("bring-back-button").click();
    CHECK(editor.map() == last);
    CHECK(playtest.timeline().length() == 1);
}
