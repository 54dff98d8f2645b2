#include "editor/ui/application.h"

#include "editor/ui/look/theme.h"
#include "editor/ui/main_window.h"
#include "formats/io/file_error.h"
#include "formats/maps/map_format.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QSettings>

#include <iostream>

namespace mapkiln {

namespace {

constexpr int kBadInput = 2;

int takeScreenshot(const QStringList& maps, const QString& out) {
    try {
        MainWindow window;
        for (const QString& map : maps) {
            window.files().adopt(readFile(pathNamed(map)));
        }
        window.show();
        // Long enough for the window to be placed and laid out.
        QEventLoop settling;
        QTimer::singleShot(400, &settling, &QEventLoop::quit);
        settling.exec();
        QBuffer png;
        window.screenshot().save(&png, "PNG");
        writeFile(pathNamed(out), png.data().toStdString());
        return 0;
    } catch (const FileError& error) {
        std::cerr << error.where() << ": error: " << error.cause() << '\n';
        return kBadInput;
    }
}

} // namespace

void prepareApplication() {
    QApplication::setOrganizationName("mapkiln");
    QApplication::setApplicationName("mapkiln-editor");
    QApplication::setApplicationVersion(MAPKILN_VERSION);
    QApplication::setDesktopFileName("mapkiln-editor");
    // Left alone, Qt draws on the UI thread where the renderer is software, and painting would wait for it.
    if (!qEnvironmentVariableIsSet("QSG_RENDER_LOOP")) {
        qputenv("QSG_RENDER_LOOP", "threaded");
    }
}

int runEditor() {
    QCommandLineParser parser;
    parser.setApplicationDescription("Edits, checks and playtests maps of worlds made of screens.");
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption screenshot("screenshot", "Save a picture of the whole window, and exit.",
                                        "OUT.png");
    parser.addOption(screenshot);
    parser.addPositionalArgument("MAP", "The map to open.", "[MAP]");
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        std::cerr << "mapkiln-editor: error: "
                  << (parser.errorText().isEmpty() ? "it opens one map at a time"
                                                   : parser.errorText().toStdString())
                  << '\n';
        return kBadInput;
    }
    parser.process(QApplication::arguments());

    applyTheme(QSettings().value("light").toBool() ? Theme::Light : Theme::Dark);
    if (parser.isSet(screenshot)) {
        return takeScreenshot(parser.positionalArguments(), parser.value(screenshot));
    }
    MainWindow window;
    window.restoreLayout();
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (!window.recovery().offer() && !parser.positionalArguments().isEmpty()) {
            window.files().open(pathNamed(parser.positionalArguments().front()));
        }
    });
    return QApplication::exec();
}

} // namespace mapkiln
