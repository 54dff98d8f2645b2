#pragma once

#include "formats/import/levels/level.h"

namespace mapkiln {

/// The `LevelReader` for an LDtk project. It visits the levels of one world, at one depth.
void readLdtkLevels(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                    const LevelVisitor& visit);

} // namespace mapkiln
