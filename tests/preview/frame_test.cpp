#include "preview/frame/adaptive_scale.h"
#include "preview/frame/frame_builder.h"
#include "preview/frame/picking.h"
#include "preview/frame/screen_camera.h"
#include "sim/state_hash.h"
#include "tests/support/support.h"

#include <cmath>

using namespace mapkiln;

namespace {

std::shared_ptr<const MeshSet> stockMeshes() {
    return std::make_shared<const MeshSet>(builtInMeshes());
}

double apart(Point a, Point b) {
    return std::sqrt(dot(a - b, a - b));
}

} // namespace

TEST_CASE("The camera's pixels and points are each other's inverse, however it is turned") {
    for (const double yaw : {0.0, 70.0, -160.0}) {
        Camera camera{.target = {10, 8, 0}, .yaw = yaw, .viewport = {640, 480}};
        for (const Point point : {Point{10, 8, 0}, Point{3.5, 2, 0}, Point{14, 11.25, 0.6}}) {
            CHECK(apart(camera.pointAt(camera.pixelOf(point), point.z), point) < 1e-9);
        }
        const Point held = camera.pointAt({100, 100});
        camera.zoom(2, {100, 100});
        camera.drag({100, 100}, {300, 200});
        CHECK(apart(camera.pointAt({300, 200}), held) < 1e-9);
        camera.frame({{20, 15}, {20, 15}});
        for (const Point corner : {Point{20, 15, 0}, Point{40, 15, 0}, Point{20, 30, 0}, Point{40, 30, 0}}) {
            CHECK(Frustum(camera).sees(corner, 1e-6));
        }
    }
}

TEST_CASE("A tank, a cell and a building are picked where they are drawn, across the wrap too") {
    Map map = openField(kTankCombat4x4, kTankCombat4x4.geometry);
    map.terrain.set({75, 3}, Tile::Wall);
    const Game game(map);
    const Camera camera{.target = {79, 7, 0}, .pitch = 70, .viewport = {640, 480}};
    CHECK(tankAtPixel(game, camera, camera.pixelOf({81.5, 7.5, 0.2})) == 0);
    CHECK_FALSE(tankAtPixel(game, camera, camera.pixelOf({84.5, 7.5, 0})));
    CHECK(cellAtPixel(game, camera, {}, camera.pixelOf({84.5, 7.5, 0})) == Cell{84, 7});
    CHECK(cellAtPixel(game, camera, {}, camera.pixelOf({75.5, 3.5, 0.35})) == Cell{75, 3});
}

TEST_CASE("A frame holds what the camera sees and little else, and far things are simpler") {
    const Game game(generateMap(kTankCombat, kTankCombat.geometry, 1));
    FrameBuilder builder;
    FrameBuilder::Request request{game, {.viewport = {1280, 720}}, stockMeshes()};
    request.camera.frame(kTankCombat.geometry.cells());
    const FrameCost whole = costOf(builder.build(request));
    request.camera.frame(kTankCombat.geometry.cellsOf({0, 0}));
    const Frame close = builder.build(request);
    CHECK(costOf(close).instances < whole.instances / 3);
    CHECK(whole.triangles / whole.instances < costOf(close).triangles / costOf(close).instances / 2);

    const Stage stage(request.camera, kTankCombat.geometry);
    const auto onScreen =
        std::count_if(game.swarm()->mites.begin(), game.swarm()->mites.end(), [&](const Mite& mite) {
            const Pixel pixel = request.camera.pixelOf(pointOf(stage.place(mite.body.position)));
            return pixel.x >= 0 && pixel.x < 1280 && pixel.y >= 0 && pixel.y < 720;
        });
    CHECK(std::ssize(close.bodies[number(MeshId::Pyramid)]) >= onScreen);
    CHECK(std::ssize(close.bodies[number(MeshId::Pyramid)]) < 2 * onScreen);
    request.settings.boxes = true;
    CHECK((*builder.build(request).scenery)[number(MeshId::Cube)].size() ==
          costOf({{}, close.meshes, close.scenery}).instances);
}

TEST_CASE("Scenery is kept until the world changes, and watching changes no hash") {
    Game watched(generateMap(kTankCombat, kTankCombat.geometry, 1));
    Game alone = watched;
    FrameBuilder builder;
    FrameBuilder::Request request{watched, {.viewport = {640, 480}}, stockMeshes()};
    request.camera.frame(kTankCombat.geometry.cellsOf({0, 0}));
    const Frame first = builder.build(request);
    std::size_t mostGlows = 0;
    for (int tick = 0; tick < 120; ++tick) {
        watched.tick();
        alone.tick();
        const Frame frame = builder.build(request);
        REQUIRE(frame.scenery == first.scenery);
        mostGlows = std::max(mostGlows, frame.glows.size());
        CHECK(
            std::is_sorted(frame.glows.begin(), frame.glows.end(), [&](const Instance& a, const Instance& b) {
                return apart(a.place({}), frame.camera.eye()) > apart(b.place({}), frame.camera.eye());
            }));
    }
    CHECK(mostGlows > 1);
    CHECK(finalHash(watched) == finalHash(alone));

    // In a corner of the world, so that its shadow crosses the wrap.
    watched.apply(event::ToggleWall{{159, 0}});
    const Frame edited = builder.build(request);
    CHECK(edited.scenery != first.scenery);
    CHECK((edited.shadowMap->heights() != first.shadowMap->heights()));
    CHECK((edited.shadowMap->heights() == FrameBuilder().build(request).shadowMap->heights()));

    // A wall moves roads and trees too, and those may be far from it.
    Random random(5);
    for (int edit = 0; edit < 150; ++edit) {
        watched.apply(event::ToggleWall{anyCell(kTankCombat.geometry, random)});
        builder.build(request);
    }
    CHECK(
        (builder.build(request).shadowMap->heights() == FrameBuilder().build(request).shadowMap->heights()));
}

TEST_CASE("Motion is drawn between ticks, the short way round the wrap, and snaps over a respawn") {
    const Geometry& world = kTankCombat.geometry;
    Poses before;
    before.mites = {Pose{{100, 100}, Angle{65000}}, Pose{{160 * 256 - 4, 0}}, std::nullopt, Pose{{9000, 0}}};
    const Motion half{&before, 0.5};
    CHECK(half.of(&Poses::mites, 0, {{120, 100}, Angle{1464}}, world).position == Position{110, 100});
    CHECK(half.of(&Poses::mites, 0, {{120, 100}, Angle{1464}}, world).angle == Angle{464});
    CHECK(half.of(&Poses::mites, 1, {{8, 0}}, world).position == Position{2, 0});
    CHECK(half.of(&Poses::mites, 2, {{8, 0}}, world).position == Position{8, 0});
    CHECK(half.of(&Poses::mites, 3, {{8, 0}}, world).position == Position{8, 0});
}

TEST_CASE("Following a tank across the wrap keeps it still in the picture") {
    Game game(openField(kTankCombat4x4, kTankCombat4x4.geometry));
    game.apply(event::Route{0, {77, 7}});
    CameraRig rig;
    rig.lens().viewport = {640, 480};
    rig.follow(Subject{0});
    rig.update(game, {});
    rig.drag({320, 240}, {400, 240});
    for (int tick = 0; tick < 200; ++tick) {
        game.tick();
        rig.update(game, {});
        const Position drawn =
            Stage(rig.camera(), game.world().geometry()).place(game.tanks()[0].body.position);
        REQUIRE(std::abs(rig.camera().pixelOf(pointOf(drawn)).x - 400) < 0.01);
    }
    CHECK(game.tanks()[0].cell() == Cell{77, 7});
}

TEST_CASE("The render scale falls to hold the rate, settles, and comes back") {
    AdaptiveScale scale;
    const auto changesOver = [&](int frames, auto timeAt) {
        int changes = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const double before = scale.scale();
            scale.record(AdaptiveScale::Duration(timeAt(before)));
            changes += scale.scale() != before ? 1 : 0;
        }
        return changes;
    };
    CHECK(changesOver(3000, [](double size) { return 70 * size * size; }) == 2);
    CHECK(changesOver(3000, [](double /*size*/) { return 8; }) == 2);
    CHECK(scale.scale() == 1);
    // Fast at one scale and slow at the next, which would flip every half second if it never learnt.
    changesOver(10000, [](double size) { return size == 1 ? 50 : 10; });
    CHECK(changesOver(10000, [](double size) { return size == 1 ? 50 : 10; }) <= 2);
}

TEST_CASE("The one-screen view slides the way its subject went, and stays where it is put") {
    const Geometry world{{2, 2}, {10, 8}, true};
    ScreenCamera camera;
    camera.update(world, centreOf({19, 3}), {}, true);
    CHECK(camera.screen() == Screen{1, 0});
    CHECK(camera.corner(world).x == 20);
    camera.update(world, centreOf({19, 3}), ScreenCamera::Duration(1), true);
    CHECK(camera.corner(world).x == 10);

    camera.pickToward(Compass::North, world);
    camera.update(world, centreOf({19, 3}), {}, true);
    CHECK(camera.screen() == Screen{1, 1});
    camera.resumeFollowing();
    camera.update(world, centreOf({19, 3}), {}, false);
    CHECK(camera.corner(world).y == 0);
}

TEST_CASE("A building that a bolt strikes shakes") {
    Game game(generateMap(kTankCombat, kTankCombat.geometry, 1));
    const Shake& shake = game.effects().shakes.entries.front();
    while (shake.timer == 0) {
        REQUIRE(game.now() < 600);
        game.tick();
    }
    FrameBuilder::Request request{game, {.viewport = {640, 480}}, stockMeshes()};
    request.camera.frame(CellRect::around(shake.cell, 2));
    const auto [mesh, standing] = Town::buildingAt(shake.cell);
    const Frame frame = FrameBuilder().build(request);
    REQUIRE_FALSE(frame.bodies[number(mesh)].empty());
    CHECK(frame.bodies[number(mesh)].front().x != standing.x);
    CHECK(cellOf({frame.bodies[number(mesh)].front().x, frame.bodies[number(mesh)].front().y}) == shake.cell);
}
