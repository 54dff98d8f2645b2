#include "bake/art/built_in.h"
#include "editor/ui/launch_options.h"
#include "editor/ui/picture.h"
#include "formats/maps/map_format.h"
#include "preview/frame/body_colours.h"
#include "preview/frame/frame_builder.h"
#include "preview/scene/textures.h"
#include "tests/editor/ui/editor_fixture.h"

#include <QProcess>
#include <QQuickItem>
#include <QTest>

#include <set>

using namespace mapkiln;

namespace {

// The game's rule for light, written out again, to hold the shaders to.

Vector skyAndSunOn(Vector normal, bool isShaded) {
    const double up = (normal.z + 1) / 2;
    const double sun = isShaded ? 0 : 1.15 * std::max(0.0, dot(normal, unit({0.50, 0.66, 0.40})));
    return Vector{0.10, 0.08, 0.09} * (1 - up) + Vector{0.15, 0.17, 0.27} * up + Vector{1, 0.70, 0.42} * sun;
}

Vector miteLightOn(const Game& game, Point point, Vector normal) {
    Vector sum;
    for (const Mite& mite : game.mites()) {
        const Vector way = pointOf(mite.body.position, 74.0 / 256) - point;
        const double left = std::max(0.0, 1 - length(way) * 256 / 300);
        sum = sum + channelsOf({96, 150, 138}) *
                        (8 * 38.0 / 255 * left * left * std::max(0.0, dot(normal, unit(way))));
    }
    return sum;
}

Colour toned(Vector light) {
    return colourOf(
        {1 - std::exp(-1.25 * light.x), 1 - std::exp(-1.25 * light.y), 1 - std::exp(-1.25 * light.z)});
}

constexpr Colour kFloor = Colour::hex(0x4A525C);
constexpr Colour kWall = Colour::hex(0xC4CBD4);
constexpr Vector kUp{0, 0, 1};
constexpr double kGround = 6.0 / 256;

/// The game's look on plain blocks and a plain floor.
class Shot {
public:
    Shot(const Game& game, Camera camera, bool isFull = true) : camera_(camera) {
        camera_.viewport = {640, 480};
        needApplication();
        SceneView view;
        view.resize(640, 480);
        view.rootObject()->setSize({640, 480});
        view.showFrame(FrameBuilder().build({game,
                                             camera_,
                                             std::make_shared<const MeshLibrary>(builtInLibrary()),
                                             {.town = false},
                                             {.isFull = isFull}}));
        image_ = view.grabWindow();
    }

    /// The most that a channel differs by.
    int errorAt(Point point, Colour wanted) const {
        const QColor got = image_.pixelColor((qt(camera_.pixelOf(point)) - QPointF(0.5, 0.5)).toPoint());
        return std::max({std::abs(got.red() - wanted.red), std::abs(got.green() - wanted.green),
                         std::abs(got.blue() - wanted.blue)});
    }

private:
    Camera camera_;
    QImage image_;
};

} // namespace

TEST_CASE("Sky, sun, shadow, background and a route have the game's colours") {
    Map map = openField(kTankCombat4x4, kTankCombat4x4.geometry);
    map.terrain.paste(Tiles({2, 2}, Tile::Wall), {4, 3});
    map.entities.at(startId(0)).cell() = {7, 6};
    Game game(map);
    game.apply(event::Route{0, {1, 6}});
    for (const bool isFull : {true, false}) {
        const Shot shot(game, {.target = {4, 3, 0}, .distance = 14}, isFull);
        const Vector sunlit = times(channelsOf(kFloor), skyAndSunOn(kUp, false));
        CHECK(shot.errorAt({7, 2, kGround}, toned(sunlit)) <= 1);
        CHECK(shot.errorAt({3.7, 3.5, kGround}, toned(times(channelsOf(kFloor), skyAndSunOn(kUp, true)))) <=
              1);
        CHECK(shot.errorAt({5.5, 4.5, 160.0 / 256},
                           toned(times(channelsOf(kWall), skyAndSunOn(kUp, false)))) <= 1);
        CHECK(shot.errorAt({5, 5, 0.3}, toned(times(channelsOf(kWall), skyAndSunOn({0, 1, 0}, false)))) <= 1);
        CHECK(shot.errorAt({-1, 2, 0}, toned({0.15, 0.17, 0.27})) <= 1);
        const double clear = std::pow(1 - 205.0 / 255, 2);
        CHECK(shot.errorAt({4.5, 6.5, 0.15},
                           toned(sunlit * clear + channelsOf({255, 205, 120}) * (1 - clear))) <= 1);
    }
}

TEST_CASE("Frames reuse their textures, since Qt keeps its bindings to every texture that it has seen") {
    needApplication();
    SceneView view;
    view.resize(320, 240);
    Game game(openField(kTankCombat, kTankCombat.geometry));
    const auto library = std::make_shared<const MeshLibrary>(builtInLibrary());
    FrameBuilder builder;
    std::set<qint64> seen;
    view.show();
    REQUIRE(QTest::qWaitForWindowExposed(&view));
    for (int frame = 0; frame < 4; ++frame) {
        game.tick();
        const Camera camera{.target = {10, 7, 0}, .distance = 10.0 + 5 * frame, .viewport = {320, 240}};
        view.showFrame(builder.build({game, camera, library, {.town = false}, {}}));
        REQUIRE_FALSE(view.grabWindow().isNull());
        for (const SceneTexture* texture : view.findChildren<SceneTexture*>()) {
            seen.insert(texture->textureProvider()->texture()->comparisonKey());
        }
    }
    CHECK(seen.size() == 4);
}

TEST_CASE("Mites light the ground and the walls as the game's formula says") {
    Map map = openField(kTankCombat, kTankCombat.geometry);
    Game game(map);
    // One that has no neighbour to hide the points, with a wall put up just north of it.
    const auto alone = std::find_if(game.mites().begin(), game.mites().end(), [&](const Mite& mite) {
        return mite.quarter() == 0 && CellRect{{25, 25}, {100, 60}}.contains(mite.cell) &&
               std::count_if(game.mites().begin(), game.mites().end(), [&](const Mite& other) {
                   return map.geometry().chebyshev(mite.cell, other.cell) <= 1;
               }) == 1;
    });
    REQUIRE(alone != game.mites().end());
    const Point mite = pointOf((*alone).body.position);
    game.apply(event::ToggleWall{(*alone).cell + Offset{0, -1}});
    const Shot shot(game, {.target = mite, .distance = 6, .pitch = 50});
    for (const auto& [point, normal, surface] :
         {std::tuple(mite + Vector{0.3, 0.1, kGround}, kUp, kFloor),
          std::tuple(mite + Vector{0.3, -0.25, 0.35}, Vector{0, 1, 0}, kWall)}) {
        const Vector daylight = skyAndSunOn(normal, false);
        const Colour wanted = toned(times(channelsOf(surface), daylight + miteLightOn(game, point, normal)));
        CHECK(wanted.green > toned(times(channelsOf(surface), daylight)).green + 8);
        CHECK(shot.errorAt(point, wanted) <= 2);
    }
}

TEST_CASE("The editor saves a picture of a replay's end, at the size asked for") {
    const TempFolder scratch;
    const auto picture = [&](const QStringList& more) {
        const int status =
            QProcess::execute(MAPKILN_EDITOR, QStringList{nameOf(sourcePath("samples/tank-combat.kiln.json")),
                                                          "--picture", qt(scratch / "a.png")} +
                                                  more);
        return status == 0 ? QImage(qt(scratch / "a.png")) : QImage();
    };
    const QImage start = picture({"--size", "320x200"});
    CHECK(start.size() == QSize(320, 200));
    CHECK(picture({"--size", "320x200"}) == start);
    const QImage later =
        picture({"--size", "320x200", "--replay", nameOf(sourcePath("samples/patrol.replay.json"))});
    CHECK(!later.isNull());
    CHECK(later != start);
    CHECK(picture({"--game-art", qt(scratch / "nowhere")}).isNull());
}

TEST_CASE("The picture's options are the game's camera, and bad ones are named") {
    const Camera camera =
        *parseLaunchOptions({"e", "a.txt", "--picture", "a.png", "--camera", "10,7.5,30,90e-1,90,36"})
             .picture->camera;
    CHECK(length(camera.eye() - Vector{10 + 30 * std::sin(0.15708), 7.5, 30 * std::cos(0.15708)}) < 1e-3);
    CHECK_THROWS_WITH(parseLaunchOptions({"e", "a.txt", "--size", "8x8"}), "--size goes with --picture");
    CHECK_THROWS_WITH(parseLaunchOptions({"e", "a.txt", "--picture", "a.png", "--camera", "1,2,3,95,0,36"}),
                      "the PITCH of --camera is a number from 0 to 89, not '95'");
    CHECK_THROWS_AS(parseLaunchOptions({"e", "a.txt", "--picture", "a.png", "--size", "800"}),
                    BadLaunchOption);
}
