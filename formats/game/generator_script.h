#pragma once

#include "formats/game/text_change.h"

#include <span>

namespace mapkiln {

// The game's `gen.sh`, which every build runs.

/// Turns off the commands that write these tables, which are named as "src/map_data.c". Throws a `FileError`
/// if a table's command is neither there nor already turned off.
TextChange withoutGenerators(const SourceFile& script, std::span<const std::string> tables);

/// Where the script runs `mapkiln bake` or `mapkiln ship`, if it does.
std::optional<SourceLocation> findBakeCommand(const SourceFile& script);

} // namespace mapkiln
