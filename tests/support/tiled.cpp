#include "tests/support/tiled.h"

namespace mapkiln {

std::string runTiledTool(const TempFolder& scratch, const std::string& command) {
    skipWithout("tiled");
    scratch.write("config/mapeditor.org/tiled.conf", "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    return runInFolder(scratch,
                       R"(export HOME="$PWD" XDG_CONFIG_HOME="$PWD/config" XDG_DATA_HOME="$PWD/data" )"
                       R"(XDG_CACHE_HOME="$PWD/cache" QT_QPA_PLATFORM=offscreen && )" +
                           command);
}

} // namespace mapkiln
