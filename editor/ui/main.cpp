#include "editor/ui/application.h"

#include <algorithm>
#include <iostream>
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
#ifdef Q_OS_LINUX
    // Qt would abort, and advise reinstalling.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") &&
        std::none_of(argv, argv + argc,
                     [](std::string_view argument) { return argument.ends_with("-platform"); })) {
        std::cerr << "mapkiln-editor: error: there is no display; to save a picture without one, run it "
                     "under xvfb-run\n";
        return 2;
    }
#endif
    mapkiln::Application application(argc, argv);
    return mapkiln::runEditor(application);
}
