#include "cli/command.h"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <string_view>

int main(int argc, char** argv) {
    // Past a limit on the size of files, a write then fails and is reported, as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    const char* terminal = std::getenv("TERM");
    const bool wantsColour =
        std::getenv("NO_COLOR") == nullptr && terminal != nullptr && std::string_view(terminal) != "dumb";
    const mapkiln::Console console{std::cout, std::cerr, wantsColour && isatty(STDOUT_FILENO) == 1,
                                   wantsColour && isatty(STDERR_FILENO) == 1};
    return static_cast<int>(mapkiln::runCommandLine({argv + 1, argv + argc}, console));
}
