#include "cli/command.h"
#include "formats/io/platform.h"

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv) {
    mapkiln::platform::failOversizedWrites();
    mapkiln::platform::useUtf8Streams();

    const bool wantsColour = std::getenv("NO_COLOR") == nullptr && mapkiln::platform::enableEscapeCodes();
    const mapkiln::Console console{std::cout, std::cerr, wantsColour && mapkiln::platform::stdoutIsTerminal(),
                                   wantsColour && mapkiln::platform::stderrIsTerminal()};
    return static_cast<int>(
        mapkiln::runCommandLine(mapkiln::platform::programArguments(argc, argv), console));
}
