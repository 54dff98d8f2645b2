#include "editor/ui/application.h"

#include "editor/core/exception_text.h"
#include "editor/ui/launch_options.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/main_window.h"
#include "formats/io/file_error.h"
#include "formats/io/platform.h"
#include "formats/maps/map_format.h"

#include <QBuffer>
#include <QSettings>
#include <QThread>

#include <iostream>

namespace mapkiln {

namespace {

constexpr int kBadInput = 2;

void takeScreenshot(const LaunchOptions& options) {
    MainWindow window;
    window.model().setGameArtOverride(options.gameArt);
    if (!options.map.empty()) {
        window.files().adopt(readFile(options.map));
    }
    FileStore& files = window.model().workspace().files();
    files.checkOutput(options.screenshot, OutputKind::Other);
    window.show();
    // Long enough for the window to be placed and laid out.
    QEventLoop settling;
    QTimer::singleShot(400, &settling, &QEventLoop::quit);
    settling.exec();
    QBuffer png;
    window.screenshot().save(&png, "PNG");
    files.write({options.screenshot, OutputKind::Other, png.data().toStdString()});
}

int runWindow(Application& application, const LaunchOptions& options) {
    MainWindow window;
    application.reportExceptionsTo(window.recovery());
    window.restoreLayout();
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (!window.recovery().offer() && !options.map.empty()) {
            window.files().open(options.map);
        }
        window.model().setGameArtOverride(options.gameArt);
    });
    return QApplication::exec();
}

} // namespace

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& error) {
        if (QThread::currentThread() != thread() || recovery_ == nullptr) {
            throw;
        }
        recovery_->survive(error);
        return true;
    }
}

void prepareApplication() {
    platform::failOversizedWrites();
    QApplication::setOrganizationName("mapkiln");
    QApplication::setApplicationName("mapkiln-editor");
    QApplication::setApplicationVersion(MAPKILN_VERSION);
    QApplication::setDesktopFileName("mapkiln-editor");
    // By default Qt renders on the UI thread when OpenGL runs in software, and painting would wait for it.
    if (!qEnvironmentVariableIsSet("QSG_RENDER_LOOP")) {
        qputenv("QSG_RENDER_LOOP", "threaded");
    }
}

int runEditor(Application& application) {
    try {
        const LaunchOptions options = parseLaunchOptions(QApplication::arguments());
        applyTheme(QSettings().value("light").toBool() ? Theme::Light : Theme::Dark);
        if (options.picture) {
            savePicture(*options.picture);
        } else if (!options.screenshot.empty()) {
            takeScreenshot(options);
        } else {
            return runWindow(application, options);
        }
        return 0;
    } catch (const BadLaunchOption& error) {
        std::cerr << "mapkiln-editor: error: " << error.what() << '\n';
    } catch (const FileError& error) {
        std::cerr << error.where() << ": error: " << error.cause() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "mapkiln-editor: error: " << causeOf(error) << '\n';
    }
    return kBadInput;
}

} // namespace mapkiln
