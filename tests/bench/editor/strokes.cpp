// Times a long stroke in the editor, from each mouse event to the repainted window. The 3-D view follows a
// stroke only a few times a second, so a town and its shadows are brought up to date here at every move.
#include "bake/edits/generate/generator.h"
#include "editor/ui/application.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/main_window.h"
#include "formats/maps/map_format.h"
#include "preview/frame/scenery.h"

#include <QApplication>
#include <QDockWidget>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/format.h>

#include <ctime>

namespace {

using namespace mapkiln;

/// Of each move, in milliseconds.
struct Times {
    std::vector<double> elapsed;
    /// The UI thread's processor time, which other programs on the machine disturb far less.
    std::vector<double> busy;
};

double millisecondsOn(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double percentile(std::vector<double> times, std::size_t percent) {
    std::sort(times.begin(), times.end());
    return times[times.size() * percent / 100];
}

Times timeStroke(MainWindow& window, const Map& map, bool withTown) {
    window.model().workspace().editDocument().replace(map);
    QTest::qWait(1000);
    auto* canvas = window.findChild<Canvas*>();
    const auto pixelAt = [&](int step) {
        return qt(canvas->viewport().pixelOf({5.5 + std::abs(step % 280 - 140), 5.5 + step / 8.0})).toPoint();
    };
    Scenery scenery;
    const auto followWithTown = [&] {
        if (withTown) {
            scenery.follow(window.model().playtest().game().world(), window.model().library(), {},
                           window.model().paint());
        }
    };
    followWithTown();
    Times times;
    QTest::mousePress(canvas, Qt::LeftButton, {}, pixelAt(0));
    for (int step = 1; step < 800; ++step) {
        const double began = millisecondsOn(CLOCK_MONOTONIC);
        const double busyBefore = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        QTest::mouseMove(canvas, pixelAt(step));
        followWithTown();
        // The canvas finds what changed in one turn of the loop, and is painted in the next.
        QApplication::processEvents();
        QApplication::processEvents();
        times.busy.push_back(millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - busyBefore);
        times.elapsed.push_back(millisecondsOn(CLOCK_MONOTONIC) - began);
        QTest::qWait(4);
    }
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, pixelAt(799));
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
    fmt::print("{:44}{:>10}{:>10}{:>14}{:>10}\n", "A stroke of 799 moves, ms", "median", "99%", "CPU: median",
               "99%");
    const auto report = [&](std::string_view name, const Map& map, bool withTown = true) {
        const Times times = timeStroke(window, map, withTown);
        fmt::print("{:44}{:10.2f}{:10.2f}{:14.2f}{:10.2f}\n", name, percentile(times.elapsed, 50),
                   percentile(times.elapsed, 99), percentile(times.busy, 50), percentile(times.busy, 99));
    };
    const Map usual = generateMap(kTankCombat, kTankCombat.geometry, 1);
    auto* pane = window.findChild<QDockWidget*>("playtest-dock");
    pane->hide();
    report("Generated world", usual);
    report("Open field", openField(kTankCombat, kTankCombat.geometry));
    if (argc > 1) {
        window.model().workspace().setPaint({true});
        report("Water on a painted map", importMap(readFile(argv[1])).map);
        window.model().workspace().setPaint({});
    }
    pane->show();
    report("Generated world, with the 3-D view drawing", usual);
    report("32x20 rooms, with the flat view and no town",
           generateMap(kRooms, {{32, 20}, kTankCombat.geometry.screenSize, true}, 1), false);
    return 0;
}
