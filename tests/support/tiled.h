#pragma once

#include "tests/support/support.h"

namespace mapkiln {

/// Runs Tiled or one of its tools in the folder, which is also its home, and gives all that it printed. It
/// has no display, and settings of its own under which it never asks the network for news or updates.
std::string runTiledTool(const TempFolder& scratch, const std::string& command);

} // namespace mapkiln
