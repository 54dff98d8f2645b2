// Times frames of a game in play at 1280 x 720, from the start of building each to its being shown. For each
// line of its input, the number of a view, it prints that view's name and the median milliseconds of a few
// frames. `scripts/bench_frames.sh` drives it.
#include "bake/art/built_in.h"
#include "bake/edits/generate/generator.h"
#include "preview/frame/frame_builder.h"
#include "preview/scene/scene_view.h"

#include <QEventLoop>
#include <QGuiApplication>

#include <iostream>

namespace {

using namespace mapkiln;

FrameBuilder::Request requestFor(const Game& game, std::string_view look) {
    return {game,
            {},
            std::make_shared<const MeshLibrary>(builtInLibrary()),
            {.look = look == "game" ? Look::Game : Look::Daylight}};
}

Camera framing(const CellRect& cells, double pitch = 30) {
    Camera camera{.pitch = pitch, .viewport = {1280, 720}};
    camera.frame(cells);
    return camera;
}

double frameTime(SceneView& view, FrameBuilder& builder, const FrameBuilder::Request& request, Game& game) {
    constexpr int kWarmUp = 2;
    constexpr int kFrames = 3;
    std::vector<double> times;
    for (int frame = -kWarmUp; frame < kFrames; ++frame) {
        game.tick();
        QEventLoop wait;
        QObject::connect(&view, &SceneView::drawn, &wait, &QEventLoop::quit);
        const auto began = std::chrono::steady_clock::now();
        view.showFrame(builder.build(request));
        wait.exec();
        if (frame >= 0) {
            times.push_back(SceneView::Duration(std::chrono::steady_clock::now() - began).count());
        }
    }
    std::sort(times.begin(), times.end());
    return times[kFrames / 2];
}

} // namespace

// The arguments are the look, and the window's distance from the left of the screen.
int main(int argc, char** argv) {
    QSurfaceFormat format;
    format.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(format);
    const QGuiApplication application(argc, argv);
    const Geometry& world = kTankCombat.geometry;
    Game start(generateMap(kTankCombat, world, 1));
    while (start.now() < 4 * kTicksPerSecond) {
        start.tick();
    }
    const std::array views{std::pair("The whole world", framing(world.cells())),
                           std::pair("Nine screens", framing({{40, 30}, {60, 45}})),
                           std::pair("One screen", framing(world.cellsOf({4, 4}))),
                           std::pair("One screen, with a firefight", framing(world.cellsOf({0, 0}))),
                           std::pair("Close and low", framing(CellRect::around({70, 52}, 4), 60))};
    SceneView view;
    view.setGeometry(QGuiApplication::arguments().value(2).toInt(), 0, 1280, 720);
    view.show();
    Game game = start;
    FrameBuilder builder;
    FrameBuilder::Request request = requestFor(game, QGuiApplication::arguments().value(1).toStdString());
    for (std::size_t number = 0; std::cin >> number && number < views.size();) {
        game = start;
        request.camera = views[number].second;
        std::cout << views[number].first << '\t' << frameTime(view, builder, request, game) << std::endl;
    }
    return 0;
}
