#pragma once

#include "formats/import/levels/level.h"
#include "formats/import/levels/source_world.h"

namespace mapkiln {

/// Reads the walls of every level of a file.
SourceWorld wallsOfWorld(const AnyLevelReader& read, const SourceFile& file, const ImportOptions& options,
                         const LevelVisitor& alsoVisit = {});

} // namespace mapkiln
