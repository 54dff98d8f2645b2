// Prints the editor's peak memory while it plays the largest world and is painted on.
// Each stroke is given time for its L2 to arrive, so that the playtest sees many versions of the tables.
#include "editor/ui/application.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/main_window.h"
#include "tests/bench/largest_world.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/format.h>
#include <sys/resource.h>

namespace {

using namespace mapkiln;

void printPeak(std::string_view stage) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{:44}{:10.0f}\n", stage, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
}

void play(EditorModel& model, Tick ticks) {
    const Tick end = model.playtest().game().now() + ticks;
    model.playtest().setRunning(true);
    while (model.playtest().game().now() < end || model.baked().tables().awaitedGraph()) {
        QTest::qWait(50);
    }
}

/// Draws a wall across a few screens.
void paint(Canvas& canvas, int row) {
    const auto pixelAt = [&](int x) { return qt(canvas.viewport().pixelOf({x + 0.5, row + 0.5})).toPoint(); };
    QTest::mousePress(&canvas, Qt::LeftButton, {}, pixelAt(40));
    for (int x = 40; x <= 140; x += 5) {
        QTest::mouseMove(&canvas, pixelAt(x));
        QTest::qWait(10);
    }
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, pixelAt(140));
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    prepareApplication();
    const QApplication application(argc, argv);
    applyTheme(Theme::Dark);
    MainWindow window;
    window.resize(1366, 768);
    window.show();
    EditorModel& model = window.model();
    fmt::print("{:44}{:>10}\n", "The editor on the largest world", "peak MB");
    QTest::qWait(1000);
    printPeak("Started");
    model.workspace().editDocument().replace(largestWorld());
    play(model, 0);
    printPeak("Opened");
    model.playtest().send({520, 520});
    play(model, 10 * kTicksPerSecond);
    printPeak("Played");
    for (int row = 40; row < 200; row += 16) {
        paint(*window.findChild<Canvas*>(), row);
        play(model, 2 * kTicksPerSecond);
    }
    printPeak(fmt::format("Painted {} walls while playing",
                          Patch::between(largestWorld().terrain, model.map().terrain).walls().size()));
    return 0;
}
