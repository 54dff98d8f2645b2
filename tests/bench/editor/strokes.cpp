// Times a long stroke in the editor, from each mouse event to the repainted window. The 3-D view follows a
// stroke only a few times a second, so a town and its shadows are brought up to date here at every move.
#include "bake/generate/generator.h"
#include "editor/ui/application.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/main_window.h"
#include "preview/frame/scenery.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/format.h>

namespace {

using namespace mapkiln;

/// In milliseconds, sorted.
std::vector<double> timeStroke(MainWindow& window, const Map& map) {
    window.model().workspace().editDocument().replace(map);
    QTest::qWait(1000);
    auto* canvas = window.findChild<Canvas*>();
    const auto pixelAt = [&](int step) {
        return qt(canvas->viewport().pixelOf({5.5 + std::abs(step % 280 - 140), 5.5 + step / 8.0})).toPoint();
    };
    Scenery scenery;
    const auto followWithTown = [&] {
        scenery.follow(window.model().playtest().game().world(), window.model().meshes(), {});
    };
    followWithTown();
    std::vector<double> times;
    QTest::mousePress(canvas, Qt::LeftButton, {}, pixelAt(0));
    for (int step = 1; step < 800; ++step) {
        QElapsedTimer clock;
        clock.start();
        QTest::mouseMove(canvas, pixelAt(step));
        followWithTown();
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
    const std::vector<double> usual = timeStroke(window, generateMap(kTankCombat, kTankCombat.geometry, 1));
    const std::size_t painted = window.model().document().history().steps().back().patch.cells.size();
    const std::vector<double> field = timeStroke(window, openField(kTankCombat, kTankCombat.geometry));
    fmt::print("{} moves, which wall {} cells of the generated world\n{:18}{:>10}{:>10}{:>8}\n", usual.size(),
               painted, "", "median ms", "99% ms", "ratio");
    for (const auto& [name, times] :
         {std::pair("Generated world", &usual), std::pair("Open field", &field)}) {
        const double median = (*times)[times->size() / 2];
        fmt::print("{:18}{:10.1f}{:10.1f}{:8.2f}\n", name, median, (*times)[times->size() * 99 / 100],
                   median / usual[usual.size() / 2]);
    }
    return 0;
}
