#include "editor/ui/application.h"

#include <QApplication>

#include <string_view>

int main(int argc, char** argv) {
    mapkiln::prepareApplication();
    // Help must not need a display.
    for (const std::string_view argument : std::vector<char*>(argv, argv + argc)) {
        if (argument == "-h" || argument == "--help" || argument == "-v" || argument == "--version") {
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
        // A picture has the pixels that were asked for, whatever the display's scale.
        if (argument.starts_with("--picture")) {
            qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
            qunsetenv("QT_SCALE_FACTOR");
            qunsetenv("QT_SCREEN_SCALE_FACTORS");
        }
    }
    const QApplication application(argc, argv);
    return mapkiln::runEditor();
}
