#pragma once

#include "formats/import/levels/level.h"
#include "formats/io/text_lines.h"

#include <span>

namespace mapkiln {

/// Reads rows of separated numbers or characters. If any value is -1, as in Tiled's export, then -1 is empty
/// and 0 is a tile.
SourceLayer readFields(std::span<const TextSpan> lines, char separator, const SourceFile& file,
                       const ImportOptions& options, SourceInfo& source);

/// Rows of 1 for a wall and 0 for floor, with `between` after each row but the last.
std::string numberRows(const Tiles& tiles, std::string_view between);
std::string writeCsvMap(const Map& map);

} // namespace mapkiln
