#include "preview/scene/diagnostics.h"

#include <QEventLoop>
#include <QTimer>
#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

struct BenchmarkCase {
    std::string name;
    Frame frame;
    double scale = 1;
    std::vector<double> times = {};

    double median() const {
        std::vector<double> sorted = times;
        std::sort(sorted.begin(), sorted.end());
        return sorted[sorted.size() / 2];
    }
};

double timeOneFrame(SceneView& view, const BenchmarkCase& benchmark) {
    QEventLoop wait;
    double time = 0;
    QObject::connect(&view, &SceneView::drawn, &wait, [&](SceneView::Duration taken) {
        time = taken.count();
        wait.quit();
    });
    QTimer::singleShot(5000, &wait, &QEventLoop::quit);
    view.showFrame(benchmark.frame, benchmark.scale);
    wait.exec(QEventLoop::ExcludeUserInputEvents);
    return time;
}

/// The baseline for the town's timings: the simplest way to draw a world.
Frame boxForEveryCell(const FrameBuilder::Request& request) {
    const PreviewSettings plain{.look = Look::Daylight, .shadows = Shadows::Off};
    Frame frame{request.camera, plain, std::make_shared<DrawMeshes>(*request.library, plain)};
    DrawBatch& boxes = frame.batches.emplace_back(DrawBatch{frame.meshes->of(PreviewShape::Cube)});
    for (const Cell cell : request.game.world().geometry().cells()) {
        const bool isWall = request.game.world().terrain().isWall(cell);
        const Colour tint = Colour::hex(isWall ? 0xC4CBD4 : 0x4A525C);
        boxes.instances.push_back(
            {Instance::of(centreOf(cell).x, centreOf(cell).y,
                          {kSubcells, kSubcells, -16, isWall ? DrawMeshes::kPlainWallHeight : 0}, tint),
             {packedTint(tint)}});
    }
    return frame;
}

std::vector<BenchmarkCase> benchmarksFor(const FrameBuilder::Request& request) {
    FrameBuilder builder;
    const auto changed = [&](auto change) {
        FrameBuilder::Request other = request;
        change(other.settings);
        return builder.build(other);
    };
    const Geometry& geometry = request.game.world().geometry();
    FrameBuilder::Request whole{request.game,
                                {.viewport = request.camera.viewport},
                                request.library,
                                {.look = request.settings.look}};
    whole.paint = request.paint;
    FrameBuilder::Request one = whole;
    whole.camera.frame(geometry.cells());
    one.camera.frame(geometry.cellsOf(geometry.screenOf(geometry.cells().centre())));
    return {
        {"Whole world, a box for every cell", boxForEveryCell(whole)},
        {"Whole town", builder.build(whole)},
        {"One screen of the town", builder.build(one)},
        {"This view", builder.build(request)},
        {"  at 0.8 scale", builder.build(request), 0.8},
        {"  at 0.5 scale", builder.build(request), 0.5},
        {"  in the other look", changed([](PreviewSettings& settings) {
             settings.look = settings.look == Look::Game ? Look::Daylight : Look::Game;
         })},
        {"  with hard shadows", changed([](PreviewSettings& settings) { settings.shadows = Shadows::Hard; })},
        {"  without shadows", changed([](PreviewSettings& settings) { settings.shadows = Shadows::Off; })},
        {"  without lights", changed([](PreviewSettings& settings) { settings.lights = false; })},
        {"  without trees", changed([](PreviewSettings& settings) { settings.trees = false; })},
        {"  without the town", changed([](PreviewSettings& settings) { settings.town = false; })},
        {"  as boxes", changed([](PreviewSettings& settings) { settings.boxes = true; })}};
}

constexpr int kRounds = 5;
constexpr int kFrames = 3;

void timeAll(SceneView& view, std::span<BenchmarkCase> benchmarks) {
    // Interleave the cases, so that background load affects them all equally.
    for (int round = 0; round < kRounds; ++round) {
        for (BenchmarkCase& benchmark : benchmarks) {
            // Warm-up: the first frames upload data and compile shaders.
            timeOneFrame(view, benchmark);
            timeOneFrame(view, benchmark);
            for (int frame = 0; frame < kFrames; ++frame) {
                benchmark.times.push_back(timeOneFrame(view, benchmark));
            }
        }
    }
}

} // namespace

std::vector<double> timeFrames(SceneView& view, std::span<const Frame> frames) {
    std::vector<BenchmarkCase> benchmarks;
    std::ranges::transform(frames, std::back_inserter(benchmarks), [](const Frame& frame) {
        return BenchmarkCase{"", frame};
    });
    timeAll(view, benchmarks);
    std::vector<double> medians;
    std::ranges::transform(benchmarks, std::back_inserter(medians), &BenchmarkCase::median);
    return medians;
}

QString runDiagnostics(SceneView& view, const FrameBuilder::Request& request) {
    std::vector<BenchmarkCase> benchmarks = benchmarksFor(request);
    timeAll(view, benchmarks);
    std::string report =
        fmt::format("{} at {}, Qt {}; the median of {} frames\n{:36}{:>8}{:>8}{:>11}{:>11}{:>7}\n",
                    SceneView::rendererName(), toString(request.camera.viewport), qVersion(),
                    kRounds * kFrames, "", "ms", "ratio", "instances", "triangles", "draws");
    for (const BenchmarkCase& benchmark : benchmarks) {
        const FrameCost cost = costOf(benchmark.frame);
        report += fmt::format("{:36}{:8.1f}{:8.2f}{:11}{:11}{:7}\n", benchmark.name, benchmark.median(),
                              benchmark.median() / benchmarks.front().median(), cost.instances,
                              cost.triangles, cost.draws);
    }
    return QString::fromStdString(report);
}

} // namespace mapkiln
