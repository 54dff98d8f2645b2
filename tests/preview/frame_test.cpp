#include "bake/art/built_in.h"
#include "preview/frame/adaptive_quality.h"
#include "preview/frame/camera_rig.h"
#include "preview/frame/frame_builder.h"
#include "preview/frame/light_grid.h"
#include "preview/frame/picking.h"
#include "preview/frame/screen_camera.h"
#include "preview/frame/town_batches.h"
#include "sim/state_hash.h"
#include "tests/support/support.h"

#include <cmath>

using namespace mapkiln;

namespace {

std::shared_ptr<const MeshLibrary> stockMeshes() {
    return std::make_shared<const MeshLibrary>(builtInLibrary());
}

std::vector<Instance> instancesOf(const Frame& frame, DrawMeshId mesh, std::optional<Shading> shading = {}) {
    std::vector<Instance> instances;
    for (const DrawBatch& batch : frame.batches) {
        for (const DrawInstance& instance : batch.instances) {
            if (batch.mesh == mesh && batch.shading == shading.value_or(batch.shading)) {
                instances.push_back(instance.placement);
            }
        }
    }
    return instances;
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
    const auto cellAt = [&](Look look, Point point) {
        return cellAtPixel(game, camera, builtInTown(), {.look = look}, camera.pixelOf(point));
    };
    CHECK(tankAtPixel(game, camera, Look::Daylight, camera.pixelOf({81.5, 7.5, 0.2})) == 0);
    CHECK_FALSE(tankAtPixel(game, camera, Look::Daylight, camera.pixelOf({84.5, 7.5, 0})));
    CHECK(cellAt(Look::Daylight, {84.5, 7.5, 0}) == Cell{84, 7});
    CHECK(cellAt(Look::Game, {75.5, 3.5, 0.35}) == Cell{75, 3});
    // The game draws one copy of the world, where it is.
    CHECK_FALSE(cellAt(Look::Game, {84.5, 7.5, 0}));
    CHECK_FALSE(tankAtPixel(game, camera, Look::Game, camera.pixelOf({81.5, 7.5, 0.2})));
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

    const WorldLayout stage(request.camera, kTankCombat.geometry, Look::Game);
    const auto onScreen = std::count_if(game.mites().begin(), game.mites().end(), [&](const Mite& mite) {
        const Pixel pixel = request.camera.pixelOf(pointOf(stage.place(mite.body.position)));
        return pixel.x >= 0 && pixel.x < 1280 && pixel.y >= 0 && pixel.y < 720;
    });
    const auto mites = std::ssize(instancesOf(close, close.meshes->of(BodyMesh::Pyramid)));
    CHECK(mites >= onScreen);
    CHECK(mites < 2 * onScreen);
    request.settings.boxes = true;
    const FrameCost boxes = costOf(builder.build(request));
    CHECK(boxes.triangles == 12 * boxes.instances);
}

TEST_CASE("The levels of detail change where the game's do, and come nearer when asked") {
    CHECK(gameDetailAt(24, {800, 600}) == Detail::Full);
    CHECK(gameDetailAt(24.2, {800, 600}) == Detail::Imposter);
    CHECK(gameDetailAt(60.3, {800, 600}) == Detail::Block);
    CHECK(gameDetailAt(13.4, {3000, 600}) == Detail::Full);

    const Game game(generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
    FrameBuilder::Request request{
        game, {.target = {30, 22, 0}, .distance = 14, .viewport = {800, 600}}, stockMeshes()};
    const auto cottagesAt = [&](Detail detail) {
        const Frame frame = FrameBuilder().build(request);
        return instancesOf(frame, frame.meshes->of(builtInTown().building(0), detail)).size();
    };
    CHECK(cottagesAt(Detail::Full) > 0);
    CHECK(cottagesAt(Detail::Imposter) == 0);
    request.quality.detail = 0.35;
    CHECK(cottagesAt(Detail::Full) == 0);
    CHECK(cottagesAt(Detail::Imposter) > 0);
}

TEST_CASE("The light grid finds just the lights that reach an instance") {
    Random random(3);
    const auto anywhere = [&] { return random.below(20 * 256) - 10 * 256; };
    std::vector<PointLight> lights;
    lights.reserve(300);
    for (int light = 0; light < 300; ++light) {
        lights.push_back({{static_cast<float>(anywhere()) / 256, static_cast<float>(anywhere()) / 256, 0.3F},
                          light % 50 == 0 ? 2.8F : 1.17F});
    }
    const LightGrid grid(lights);
    for (int trial = 0; trial < 200; ++trial) {
        const Instance box = Instance::of(anywhere(), anywhere(), {256, 256, 0, 256}, {});
        std::vector<PointLight> found;
        grid.appendReaching(box, found);
        CHECK(std::ssize(found) == std::count_if(lights.begin(), lights.end(), [&](const PointLight& light) {
                  return std::hypot(std::max(std::abs(light.at[0] - box.x / 256.0) - 0.5, 0.0),
                                    std::max(std::abs(light.at[1] - box.y / 256.0) - 0.5, 0.0)) <
                         light.radius;
              }));
    }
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
        REQUIRE(frame.shadowMap == first.shadowMap);
        const std::vector<Instance> glows =
            instancesOf(frame, frame.meshes->of(PreviewShape::Cube), Shading::Translucent);
        mostGlows = std::max(mostGlows, glows.size());
        CHECK(std::is_sorted(glows.begin(), glows.end(), [](const Instance& a, const Instance& b) {
            return a.y + a.height < b.y + b.height;
        }));
    }
    CHECK(mostGlows > 1);
    CHECK(finalHash(watched) == finalHash(alone));
}

TEST_CASE("Shadows that are updated edit by edit equal fresh ones") {
    for (const Look look : {Look::Game, Look::Daylight}) {
        Game game(generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
        const auto library = stockMeshes();
        const auto shadowsOf = [&](Scenery& scenery) {
            scenery.follow(game.world(), library, {.look = look});
            return scenery.shadowMap();
        };
        Scenery kept;
        const auto first = shadowsOf(kept);
        // In a corner of the world, so that its shadow crosses the edge.
        game.apply(event::ToggleWall{{79, 0}});
        CHECK(shadowsOf(kept)->heights() != first->heights());
        // A wall moves roads and trees too, and those may be far from it.
        Random random(5);
        for (int edit = 0; edit < 60; ++edit) {
            game.apply(event::ToggleWall{anyCell(kTankCombat4x4.geometry, random)});
            shadowsOf(kept);
        }
        const auto before = shadowsOf(kept);
        game.apply(event::ToggleWall{{0, 59}});
        Grid<std::uint8_t> patched = before->heights();
        for (const CellRect& texels : shadowsOf(kept)->changesSince(before->revision())) {
            CHECK(texels.size.area() < patched.size().area() / 10);
            for (const auto now = shadowsOf(kept); const Cell texel : texels) {
                patched[texel] = now->heights()[texel];
            }
        }
        CHECK(patched == shadowsOf(kept)->heights());
        Scenery fresh;
        CHECK(shadowsOf(kept)->heights() == shadowsOf(fresh)->heights());
        CHECK(shadowsOf(kept)->sunOnGround() == shadowsOf(fresh)->sunOnGround());
    }
}

TEST_CASE("Shadows that wrap round a narrow world more than once are updated whole") {
    const Geometry geometry = GENERATE(Geometry{{1, 4}, {2, 32}, true}, Geometry{{4, 1}, {32, 2}, true});
    Terrain terrain(geometry);
    auto library = *stockMeshes();
    for (TownMesh& mesh : library.town.meshes) {
        mesh.halfHeight *= 8;
    }
    const PreviewSettings settings{.look = Look::Daylight};
    Town town(terrain, {});
    ShadowMap kept(town, library, settings);
    const Cell middle{geometry.worldSize().width / 2, geometry.worldSize().height / 2};
    terrain.set(middle, Tile::Wall);
    const std::vector<Cell> changed = town.update(terrain, {});
    // With more, everything would be drawn again.
    REQUIRE(changed.size() <= 16);
    kept.update(town, library, changed);
    const ShadowMap fresh(town, library, settings);
    CHECK(kept.heights() == fresh.heights());
    CHECK(kept.sunOnGround() == fresh.sunOnGround());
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
    CameraRig editor;
    editor.lens().viewport = {640, 480};
    editor.follow(Subject{0});
    editor.update(game, {});
    editor.drag({320, 240}, {400, 240});
    for (int tick = 0; tick < 200; ++tick) {
        game.tick();
        editor.update(game, {});
        const Position drawn = WorldLayout(editor.camera(), game.world().geometry(), Look::Daylight)
                                   .place(game.tanks()[0].body.position);
        REQUIRE(std::abs(editor.camera().pixelOf(pointOf(drawn)).x - 400) < 0.01);
    }
    CHECK(game.tanks()[0].cell() == Cell{77, 7});
}

TEST_CASE("The render scale falls to hold the rate, settles, and comes back") {
    AdaptiveQuality scale;
    const auto changesOver = [&](int frames, auto timeAt) {
        int changes = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const double before = scale.scale();
            scale.record(AdaptiveQuality::Duration(timeAt(before)), 20000);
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

TEST_CASE("Where triangles are what is slow, detail is given up before pixels") {
    AdaptiveQuality quality;
    for (int frame = 0; frame < 100; ++frame) {
        const bool isHeavy = quality.detail() > 0.5;
        quality.record(AdaptiveQuality::Duration(isHeavy ? 90 : 25), isHeavy ? 400000 : 9000);
    }
    CHECK(quality.detail() < 0.5);
    CHECK(quality.scale() == 1);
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

TEST_CASE("In a world with no screens, the flat view scrolls with its subject and stops at the edges") {
    const Geometry world{{3, 3}, {14, 14}, false, Size{40, 40}};
    ScreenCamera camera;
    camera.update(world, centreOf({14, 39}), {}, true);
    CHECK_FALSE(camera.isSliding());
    CHECK(camera.corner(world).x == 7.5);
    CHECK(camera.corner(world).y == 26);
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
    request.camera.distance = 10;
    auto [mesh, moved] = Town::buildingAt(shake.cell, builtInTown());
    moved.x += (shake.timer % 2 == 1 ? 2 : -2) * shake.timer;
    moved.y += (shake.timer / 2 % 2 == 1 ? 2 : -2) * shake.timer;
    const Frame frame = FrameBuilder().build(request);
    const std::vector<Instance> drawn = instancesOf(frame, frame.meshes->of(mesh, Detail::Full));
    CHECK(std::count(drawn.begin(), drawn.end(), moved) == 1);
}

TEST_CASE("A tank is marked when it is too far to see or behind a building, and not otherwise") {
    Map map = generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1);
    assignStarts(map.entities, std::vector<Start>{{{30, 22}}, {{3, 3}}, {{3, 4}}, {{3, 5}}});
    const auto marksFrom = [&](double distance, double pitch) {
        const Game game(map);
        const Camera camera{
            .target = {30.5, 22.5}, .distance = distance, .pitch = pitch, .viewport = {640, 480}};
        FrameBuilder::Request request{game, camera, stockMeshes()};
        request.marksTanks = true;
        const Frame frame = FrameBuilder().build(request);
        return std::count_if(frame.batches.begin(), frame.batches.end(),
                             [](const DrawBatch& batch) { return batch.shading == Shading::Mark; });
    };
    CHECK(marksFrom(8, 65) == 0);
    CHECK(marksFrom(200, 30) == 1);
    map.terrain.paste(Tiles({3, 2}, Tile::Wall), {29, 23});
    CHECK(marksFrom(8, 65) == 1);
}

TEST_CASE("Zooming out stops soon after the whole world fits") {
    CameraRig rig;
    rig.lens().viewport = {640, 480};
    rig.frame(kTankCombat.geometry.cells());
    const double fits = rig.camera().distance;
    for (int notch = 0; notch < 20; ++notch) {
        rig.zoom(0.8, {320, 240}, kTankCombat.geometry);
    }
    CHECK(rig.camera().distance > fits);
    CHECK(rig.camera().distance < 1.3 * fits);
}

TEST_CASE("A swarm heaped in one room does not light each mite with all the others") {
    const Game game(generateBareMap(kTankCombat, kTankCombat.geometry, 1, DoorLayout::Sealed));
    FrameBuilder::Request request{game, {.viewport = {640, 480}}, stockMeshes()};
    request.camera.frame(kTankCombat.geometry.cellsOf({0, 0}));
    const Frame frame = FrameBuilder().build(request);
    CHECK(frame.lights.size() > game.mites().size());
    CHECK(frame.lights.size() <= costOf(frame).instances * LightGrid::kMaxReaching);
}
