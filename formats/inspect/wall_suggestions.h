#pragma once

#include "formats/inspect/inspection.h"

namespace mapkiln {

// Each adds to the options what they leave open.

/// For one file: the layers of walls, and the values in them.
void suggestWallsOfFile(const Inspection& inspection, ImportOptions& options);

/// For many maps, which need not agree: the layers of walls, or rules that make walls of objects.
void suggestWallsOfGame(const Inspection& inspection, ImportOptions& options);

} // namespace mapkiln
