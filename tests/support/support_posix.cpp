#include "tests/support/support.h"

#include <fmt/core.h>

#include <cstdlib>

namespace mapkiln {

int runShell(const std::string& command) {
    return std::system(command.c_str());
}

std::string sha256Of(const std::string& path) {
    return runInFolder(TempFolder(), fmt::format("'{}' -E sha256sum '{}'", MAPKILN_CMAKE,
                                                 toUtf8(std::filesystem::absolute(path))))
        .substr(0, 64);
}

} // namespace mapkiln
