// Times the preview's standard views at 1280 x 720, as ratios to the whole world drawn as boxes. Given a
// painted map, it also times that against the same town unpainted.
#include "bake/art/built_in.h"
#include "bake/edits/generate/generator.h"
#include "preview/scene/diagnostics.h"
#include "tests/bench/editor/painted_frames.h"

#include <QGuiApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace mapkiln;
    QSurfaceFormat format;
    format.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(format);
    const QGuiApplication application(argc, argv);
    if (const std::optional<QString> why = SceneView::whyUnavailable()) {
        std::cerr << why->toStdString() << '\n';
        return 2;
    }
    Game game(generateMap(kTankCombat, kTankCombat.geometry, 1));
    while (game.now() < 4 * kTicksPerSecond) {
        game.tick();
    }
    Camera camera{.viewport = {1280, 720}};
    camera.frame(kTankCombat.geometry.cellsOf({0, 0}));
    SceneView view;
    view.resize(camera.viewport.width, camera.viewport.height);
    view.show();
    std::cout << runDiagnostics(view, {game, camera, std::make_shared<const MeshLibrary>(builtInLibrary())})
                     .toStdString()
              << std::flush;
    if (argc > 1) {
        reportPaintedFrames(view, argv[1]);
    }
    return 0;
}
