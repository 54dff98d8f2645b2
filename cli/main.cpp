#include "cli/command.h"
#include "formats/io/platform.h"

#include <cstdlib>
#include <iostream>
#include <string_view>

int main(int argc, char** argv) {
    mapkiln::platform::failOversizedWrites();

    const char* terminal = std::getenv("TERM");
    const bool wantsColour =
        std::getenv("NO_COLOR") == nullptr && terminal != nullptr && std::string_view(terminal) != "dumb";
    const mapkiln::Console console{std::cout, std::cerr, wantsColour && mapkiln::platform::stdoutIsTerminal(),
                                   wantsColour && mapkiln::platform::stderrIsTerminal()};
    return static_cast<int>(mapkiln::runCommandLine({argv + 1, argv + argc}, console));
}
