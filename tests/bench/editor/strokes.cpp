// Times a long stroke in the editor, from each mouse event to the repainted window. The 3-D view follows a
// stroke only a few times a second, so a town and its shadows are brought up to date here at every move.
#include "bake/edits/generate/generator.h"
#include "editor/ui/application.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/main_window.h"
#include "preview/frame/scenery.h"

#include <QApplication>
#include <QDockWidget>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/format.h>

namespace {

using namespace mapkiln;

/// In milliseconds, sorted.
std::vector<double> timeStroke(MainWindow& window, const Map& map, bool withTown) {
    window.model().workspace().editDocument().replace(map);
    QTest::qWait(1000);
    auto* canvas = window.findChild<Canvas*>();
    const auto pixelAt = [&](int step) {
        return qt(canvas->viewport().pixelOf({5.5 + std::abs(step % 280 - 140), 5.5 + step / 8.0})).toPoint();
    };
    Scenery scenery;
    const auto followWithTown = [&] {
        if (withTown) {
            scenery.follow(window.model().playtest().game().world(), window.model().library(), {});
        }
    };
    followWithTown();
    std::vector<double> times;
    QTest::mousePress(canvas, Qt::LeftButton, {}, pixelAt(0));
    for (int step = 1; step < 800; ++step) {
        QElapsedTimer clock;
        clock.start();
        QTest::mouseMove(canvas, pixelAt(step));
        followWithTown();
        // The list of findings lays itself out in one turn of the loop, and is painted in the next.
        QApplication::processEvents();
        QApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        QTest::qWait(4);
    }
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, pixelAt(799));
    std::sort(times.begin(), times.end());
    return times;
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
    fmt::print("{:44}{:>10}{:>10}{:>8}\n", "A stroke of 799 moves", "median ms", "99% ms", "ratio");
    auto report = [&, first = 0.0](std::string_view name, const Map& map, bool withTown = true) mutable {
        const std::vector<double> times = timeStroke(window, map, withTown);
        const double median = times[times.size() / 2];
        first = first == 0 ? median : first;
        fmt::print("{:44}{:10.1f}{:10.1f}{:8.2f}\n", name, median, times[times.size() * 99 / 100],
                   median / first);
    };
    const Map usual = generateMap(kTankCombat, kTankCombat.geometry, 1);
    auto* pane = window.findChild<QDockWidget*>("playtest-dock");
    pane->hide();
    report("Generated world", usual);
    report("Open field", openField(kTankCombat, kTankCombat.geometry));
    pane->show();
    report("Generated world, with the 3-D view drawing", usual);
    report("32x20 rooms, with the flat view and no town",
           generateMap(kRooms, {{32, 20}, kTankCombat.geometry.screenSize, true}, 1), false);
    return 0;
}
