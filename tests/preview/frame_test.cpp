#include "preview/frame/frame.h"
#include "preview/frame/picking.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("The camera's pixels and points are each other's inverse") {
    const Camera camera{.target = {10, 8, 0}, .viewport = {640, 480}};
    for (const Point point : {Point{10, 8, 0}, Point{3.5, 2, 0}, Point{14, 11.25, 0.6}}) {
        const Point back = camera.pointAt(camera.pixelOf(point), point.z);
        CHECK(std::hypot(back.x - point.x, back.y - point.y) < 1e-9);
    }
}

TEST_CASE("A tank and a cell are picked where they are drawn, across the wrap too") {
    const Game game(openField(kTankCombat4x4, kTankCombat4x4.geometry));
    const Camera camera{.target = {79, 7, 0}, .viewport = {640, 480}};
    CHECK(tankAtPixel(game, camera, camera.pixelOf({81.5, 7.5, 0.2})) == 0);
    CHECK_FALSE(tankAtPixel(game, camera, camera.pixelOf({84.5, 7.5, 0})));
    CHECK(cellAtPixel(game, camera, camera.pixelOf({84.5, 7.5, 0})) == Cell{4, 7});
}

TEST_CASE("A frame holds only what the camera sees") {
    const Game game(generateMap(kTankCombat, kTankCombat.geometry, 1));
    Camera camera{.viewport = {640, 480}};
    camera.frame(kTankCombat.geometry.cells());
    const std::size_t whole = buildFrame(game, camera, {}).boxes.size();
    camera.frame(kTankCombat.geometry.cellsOf({3, 3}));
    CHECK(whole > kMiteCount);
    CHECK(buildFrame(game, camera, {}).boxes.size() < whole / 10);
}
