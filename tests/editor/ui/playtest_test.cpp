#include "tests/editor/ui/rig.h"

using namespace mapkiln;

namespace {

/// Screen 0,0 has a door to the west, across the wrap.
Map worldWithWestDoor() {
    Map map = generateBareMap(kTankCombat, kTankCombat.geometry, 1);
    map.terrain.paste(Tiles({2, 1}, Tile::Open), {-1, 7});
    map.terrain.paste(Tiles({2, 1}, Tile::Open), {19, 4});
    map.setup.tunables.tankSpeed = 64;
    return map;
}

void clickInScene(PlayPane& pane, Cell raw) {
    const QPoint at = qt(pane.camera().pixelOf({raw.x + 0.5, raw.y + 0.5, 0.1})).toPoint();
    REQUIRE(QRect({}, pane.view()->size()).contains(at));
    QTest::mouseClick(pane.view(), Qt::LeftButton, {}, at);
}

} // namespace

TEST_CASE("A tank is clicked, and sent across a screen border and the wrap") {
    Rig rig(worldWithWestDoor());
    auto& pane = rig.find<PlayPane>();
    REQUIRE(pane.view() != nullptr);
    REQUIRE(QTest::qWaitForWindowExposed(pane.view()));
    const auto arrives = [&](TankNumber tank, Cell goal) {
        return QTest::qWaitFor([&] { return rig.model().playtest().game().tanks()[tank].cell() == goal; },
                               120000);
    };
    clickInScene(pane, {1, 7});
    clickInScene(pane, {-1, 7});
    CHECK(arrives(0, {159, 7}));

    rig.keys("Shift+F5");
    clickInScene(pane, {18, 7});
    clickInScene(pane, {20, 4});
    CHECK(arrives(1, {20, 4}));
    CHECK(rig.find<QLabel>("play-status").text().contains("arrived at 20,4"));
}

TEST_CASE("W drives a tank while the playtest has the keys, and picks the wand otherwise") {
    Rig rig(worldWithWestDoor());
    auto& pane = rig.find<PlayPane>();
    clickInScene(pane, {1, 7});
    QTest::keyPress(rig.window().windowHandle(), Qt::Key_W);
    CHECK(QTest::qWaitFor([&] { return rig.model().playtest().game().tanks()[0].cell().x > 2; }, 120000));
    CHECK(rig.model().workspace().tool().name == "brush");

    rig.drag({{50, 50}});
    CHECK(rig.model().playtest().game().tanks()[0].body.buttons == Buttons{});
    rig.keys("W");
    CHECK(rig.model().workspace().tool().name == "wand");
}
