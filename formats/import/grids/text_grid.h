#pragma once

#include "formats/import/levels/level.h"
#include "formats/import/levels/source_world.h"
#include "formats/io/text_lines.h"

#include <span>

namespace mapkiln {

/// Rows of `#` and `.`, or of values with separators between, as people save them: any line ends, blank
/// lines and margins around the grid, and lines of prose above it.
void readTextLevel(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                   const LevelVisitor& visit);
SourceWorld readTextWorld(const SourceFile& file, const ImportOptions& options);
/// The same as one grid, with no options.
BareGrid readTextGrid(const SourceFile& file);
std::string writeTextGrid(const Tiles& tiles);
std::string textRow(const Tiles& tiles, int y);

std::string writeTextMap(const Map& map);

/// The lines of a file that holds a grid. Throws if there are too many, or one is too long.
std::vector<TextSpan> gridLinesOf(const SourceFile& file);

/// A line of a grid, cut into its cells.
struct TextRow {
    TextSpan line;
    std::vector<TextSpan> cells;
};

/// Each character is a cell.
TextRow rowOfChars(const TextSpan& line);
/// Throws on a row that is longer or shorter than most.
Size sizeOfRows(std::span<const TextRow> rows, const SourceFile& file);
SourceLayer layerOfRows(std::span<const TextRow> rows, Chunk::Encoding encoding, const SourceFile& file,
                        const std::function<TileValue(const TextSpan&)>& valueIn);

/// For a message: a character in quotes, or its byte if it cannot be shown.
std::string describeChar(char character);

} // namespace mapkiln
